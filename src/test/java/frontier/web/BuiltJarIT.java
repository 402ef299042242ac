package frontier.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import frontier.files.Zips;
import frontier.testing.Chromium;
import frontier.testing.Http;
import frontier.testing.JarServer;
import frontier.testing.Java;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The product as it is shipped: one jar, in a folder of its own. */
class BuiltJarIT {
    @TempDir
    Path folder;

    @Test
    void aStudentUploadsInABrowserAndTheVerdictsOutliveARestart() throws IOException {
        SortedMap<String, byte[]> classes = Java.compile(Sets.TEXTBOOK);
        classes.putAll(Java.compile(Sets.PATHFINDING.resolve("solutions/biastar-as-mm")));
        try (Chromium chromium = new Chromium();
                JarServer server = new JarServer(folder)) {
            Page page = chromium.newPage(server.port());
            page.navigate("/");
            Chromium.photograph(page, "sign-in");
            page.getByLabel("Login").fill("student1");
            page.getByLabel("Password").fill(server.accounts().password("student1"));
            page.keyboard().press("Enter");
            page.getByText("No submissions yet").first().waitFor();
            Chromium.photograph(page, "home");
            page.getByText("Pathfinding: A*, Bi-A* and MM").click();

            upload(page, "search.py", "print('hello')".getBytes(UTF_8));
            assertThat(page.getByRole(AriaRole.ALERT).innerText()).contains("Nothing was submitted", "Python");
            Chromium.photograph(page, "refused");
            List<String> errors = new ArrayList<>();
            page.onConsoleMessage(message -> errors.add(message.text()));
            upload(page, "solver.jar", Zips.pack(classes));
            expectVerdicts(page);
            Chromium.photograph(page, "result");
            String result = page.url();
            page.navigate("/courses/demo/assignments/pathfinding");
            assertThat(page.locator(".history").innerText()).contains("solver.jar", "7 / 9");
            Chromium.photograph(page, "assignment");

            server.close();
            assertThat(server.log()).doesNotContain("WARN", "ERROR", "Exception");
            server.start();
            page.navigate(result);
            expectVerdicts(page);
            assertThat(errors).isEmpty();
        }
    }

    private static void upload(Page page, String name, byte[] content) {
        page.getByLabel("Your code").setInputFiles(new FilePayload(name, "application/octet-stream", content));
        page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName("Submit"))
                .click();
    }

    private static void expectVerdicts(Page page) {
        assertThat(page.locator("#score").innerText()).isEqualTo("7 / 9");
        page.waitForLoadState();
        assertThat(page.locator(".heading .badge").allInnerTexts())
                .containsExactly("✓ Accepted", "✓ Accepted", "✗ Out of order", "✓ Accepted", "✓ Accepted");
        assertThat(page.locator("#task-mm > .message").innerText()).containsPattern("Expansion \\d+ took");
        assertThat(page.locator("#task-astar tr", new Page.LocatorOptions().setHasText("caves.map:3 "))
                        .locator("td")
                        .allTextContents())
                .containsSequence("37.5", "37.5", "110", "110", "110", "94");
    }

    @Test
    void anAcknowledgedUploadIsGradedAfterTheServerIsKilled() throws IOException {
        byte[] jar = Java.jar(Sets.TEXTBOOK);
        try (JarServer server = new JarServer(folder)) {
            Http student = new Http(server.port(), server.accounts().token("student1"));
            long id = Http.json(
                            student.upload("/api/v1/courses/demo/assignments/pathfinding/submissions", "a.jar", jar))
                    .get("id")
                    .asLong();
            List<ProcessHandle> sandboxes = server.kill();
            assertThat(sandboxes).isNotEmpty();
            // An ended orphan has no command line, though it stays listed until something reaps it.
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> sandboxes.stream()
                            .allMatch(jvm -> jvm.info().command().isEmpty()));
            server.start();
            assertThat(student.report(id).get("score").asDouble()).isEqualTo(10);
        }
    }
}
