package frontier.web;

import static frontier.platform.database.schema.Tables.ASSIGNMENT;
import static frontier.platform.database.schema.Tables.SET_VERSION;
import static frontier.platform.database.schema.Tables.SUBMISSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frontier.common.Unpacker;
import frontier.common.Zips;
import frontier.platform.database.DataFolder;
import frontier.platform.database.StoredFiles;
import frontier.platform.database.StoredJson;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.course.Role;
import frontier.testing.Http;
import frontier.testing.Java;
import frontier.testing.OnSite;
import frontier.testing.Sets;
import frontier.testing.Site;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jooq.Field;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The server over HTTP, with a real database and real locked JVMs. Each test has an assignment of its own. */
public class ServerIT extends OnSite {
    private static final byte[] RIGHT = Zips.pack(Java.firstAndSecond("", ""));

    private long assignment;
    private String page;
    private String submissions;

    @BeforeEach
    void addAssignment() {
        Assignment added = site.assign(
                Sets.files(Sets.twoTasks(""), Map.of("statement.md", "[a](b) <script>x</script> [y](javascript:z)")));
        assignment = added.id();
        page = Site.page(added);
        submissions = Site.api(added) + "/submissions";
    }

    private <T> void set(Field<T> column, T value) {
        site.sql
                .update(ASSIGNMENT)
                .set(column, value)
                .where(ASSIGNMENT.ID.eq(assignment))
                .execute();
    }

    private long submit(String name, byte[] jar) {
        HttpResponse<String> reply = site.api("ann").upload(submissions, name, jar);
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(201);
        return Http.json(reply).get("id").asLong();
    }

    private int stored() {
        return site.sql.fetchCount(SUBMISSION, SUBMISSION.ASSIGNMENT_ID.eq(assignment));
    }

    @Test
    void aSecondServerCannotOpenTheFolder() {
        assertThatThrownBy(() -> new DataFolder(site.services.settings.folder))
                .hasMessageContaining("another Frontier server");
    }

    @Test
    void anUploadIsGradedAndShownOnlyToItsAuthorAndStaff() {
        assertThat(site.visitor().get("/healthz").statusCode()).isEqualTo(200);
        long id = submit("a.jar", RIGHT);
        assertThat(site.api("ann").report(id).get("score").asDouble()).isEqualTo(2);
        assertThat(site.api("ta").report(id).at("/tasks/0/instances")).hasSize(2);
        assertThat(site.api("bob").get("/api/v1/submissions/" + id).statusCode())
                .isEqualTo(404);
        assertThat(site.visitor().get("/api/v1/submissions/" + id).statusCode()).isEqualTo(401);
        Http other = site.browser("bob");
        assertThat(other.get("/submissions/" + id).statusCode()).isEqualTo(404);
        assertThat(other.get("/submissions/" + id + "/file").statusCode()).isEqualTo(404);
        assertThat(other.get(page).body()).doesNotContain("a.jar");
        assertThat(site.browser("ta").get(page).body()).contains("a.jar", "Ann Archer");
    }

    @Test
    void referenceResultsAreStoredWithTheVersionAndNotComputedAgain() {
        site.api("ann").report(submit("a.jar", RIGHT));
        long version = site.services.assignments.get(assignment).versionId();
        var row = site.sql.fetchSingle(SET_VERSION, SET_VERSION.ID.eq(version));
        JsonNode stored = StoredJson.read(row.getReferenceResults(), JsonNode.class);
        ((ObjectNode) stored.at("/byTask/first/0/expansions")).put("astar", 99);
        row.setReferenceResults(StoredJson.write(stored));
        row.store();
        assertThat(new SetVersions(site.services.database, site.services.catalog)
                        .references(version)
                        .byTask()
                        .get("first")
                        .get(0)
                        .expansions())
                .containsEntry("astar", 99L);
    }

    @Test
    void hiddenInstancesChangeNothingThatAStudentSeesUntilReleased() {
        String leak = "if (!problem.start().toString().equals(\"S\")) {"
                + " System.out.print(problem.start()); throw new Error(\"at \" + problem.start()); }";
        long id = submit("a.jar", Zips.pack(Java.firstAndSecond(leak, "")));
        Http student = site.browser("ann");
        JsonNode before = site.api("ann").report(id);
        assertThat(before.get("score").asDouble()).isEqualTo(2);
        assertThat(before.at("/tasks/0/expansions").asInt()).isEqualTo(1);
        assertThat(before
                        + student.get("/submissions/" + id).body()
                        + student.get(page).body())
                .doesNotContain("at #0", "vault", "EXCEPTION", "1 / 2");
        assertThat(site.api("ta").report(id).toString()).contains("at #0");

        set(ASSIGNMENT.HIDDEN_RELEASED_AT, Instant.now());
        JsonNode after = site.api("ann").report(id);
        assertThat(after.at("/tasks/0/verdict").asText()).isEqualTo("EXCEPTION");
        assertThat(after
                        + student.get("/submissions/" + id).body()
                        + student.get(page).body())
                .contains("1 / 2")
                .doesNotContain("at #0", "vault");
    }

    @Test
    void usersTextStaysText() {
        long id = submit(
                "<img src=x>.jar",
                Zips.pack(Java.firstAndSecond("System.out.print(\"<script>\"); throw new Error(\"<script>\");", "")));
        site.api("ann").report(id);
        Http student = site.browser("ann");
        for (String path : List.of(page, "/submissions/" + id)) {
            assertThat(student.get(path).body())
                    .contains("&lt;script&gt;")
                    .doesNotContain("<script>", "<img src=x", "javascript:");
            assertThat(student.get(path).headers().firstValue("Content-Security-Policy"))
                    .isPresent();
        }
        assertThat(student.get("/submissions/" + id + "/file").headers().firstValue("Content-Disposition"))
                .hasValue("attachment; filename=\"_img_src_x_.jar\"");
    }

    @Test
    void formsNeedTheirTokenAndTheApiIgnoresCookies() {
        Http student = site.browser("ann");
        assertThat(student.upload(page + "/submissions", "a.jar", RIGHT).statusCode())
                .isEqualTo(403);
        assertThat(student.upload(submissions, "a.jar", RIGHT).statusCode()).isEqualTo(401);
        assertThat(student.post("/sign-out", "csrf=" + site.visitor().csrf("/sign-in"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(site.visitor()
                        .post("/sign-in", "login=ta&password=" + Site.PASSWORD)
                        .statusCode())
                .isEqualTo(403);
        assertThat(stored()).isZero();
        assertThat(student.get("/").statusCode()).isEqualTo(200);
    }

    @Test
    void badRequestsGetAClearErrorAndStoreNothing() {
        Http student = site.api("ann");
        HttpResponse<String> cut = student.upload(submissions, "cut.jar", Arrays.copyOf(RIGHT, 300));
        assertThat(cut.statusCode()).isEqualTo(422);
        assertThat(cut.body()).contains("cut.jar: this archive is damaged or cut short");
        assertThat(student.post(submissions, "file=x").statusCode()).isEqualTo(400);
        assertThat(student.post(
                                submissions,
                                "multipart/form-data; boundary=b",
                                HttpRequest.BodyPublishers.ofString("--b\r\nrubbish"))
                        .statusCode())
                .isEqualTo(400);
        HttpResponse<String> large = student.upload(submissions, "a.jar", new byte[Unpacker.MOST_UPLOAD_BYTES + 1]);
        assertThat(large.statusCode()).isEqualTo(413);
        assertThat(large.body()).contains("32 MB");
        assertThat(student.upload(submissions, "a.jar", new byte[40 << 20]).statusCode())
                .isEqualTo(413);
        assertThat(student.get("/api/v1/submissions/one").statusCode()).isEqualTo(404);
        assertThat(student.get("/api/v1/nothing").body()).startsWith("{\"error\":");
        assertThat(stored()).isZero();
    }

    @Test
    void aQuotaHoldsEvenForUploadsThatArriveTogether() {
        set(ASSIGNMENT.DAILY_QUOTA, 2);
        List<HttpResponse<String>> replies = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> site.api("ann").upload(submissions, "a.jar", RIGHT), work -> new Thread(work).start()))
                .limit(6)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        assertThat(replies)
                .extracting(HttpResponse::statusCode)
                .containsExactlyInAnyOrder(201, 201, 429, 429, 429, 429);
        assertThat(replies)
                .filteredOn(reply -> reply.statusCode() == 429)
                .allSatisfy(reply -> assertThat(
                                reply.headers().firstValueAsLong("Retry-After").orElseThrow())
                        .isBetween(80_000L, 90_000L));
        assertThat(site.api("bob").upload(submissions, "a.jar", RIGHT).statusCode())
                .isEqualTo(201);
    }

    @Test
    void uploadsAreTakenOnlyWhileTheAssignmentIsOpen() {
        set(ASSIGNMENT.OPENS_AT, Instant.now().plusSeconds(3600));
        assertThat(site.api("ann").upload(submissions, "a.jar", RIGHT).statusCode())
                .isEqualTo(404);
        set(ASSIGNMENT.OPENS_AT, null);
        set(ASSIGNMENT.CLOSES_AT, Instant.now().minusSeconds(1));
        assertThat(site.api("ann").upload(submissions, "a.jar", RIGHT).body()).contains("has closed");
        assertThat(stored()).isZero();
    }

    @Test
    void largeUploadsDoNotUseUpTheHourlyLimit() {
        site.services.memberships.add(site.member("admin"), "heavy", "Heavy", Role.STUDENT);
        byte[] noise = new byte[30 << 20];
        new Random(1).nextBytes(noise);
        byte[] large = Zips.pack(Map.of("First.java", new byte[] {' '}, "noise.bin", noise));
        Http heavy = site.api("heavy");

        assertThat(Stream.of(noise, large, large, large, large)
                        .map(file -> heavy.upload(submissions, "a.zip", file).statusCode()))
                .containsExactly(422, 201, 201, 201, 201);
    }

    @Test
    void theHourlyLimitNeverKeepsAStudentPastADeadline() {
        site.services.memberships.add(site.member("admin"), "eager", "Eager", Role.STUDENT);
        Http eager = site.api("eager");
        assertThat(Stream.generate(() ->
                                eager.upload(submissions, "a.jar", new byte[1]).statusCode())
                        .limit(400)
                        .anyMatch(status -> status == 429))
                .isTrue();
        set(ASSIGNMENT.DUE_AT, Instant.now().plusSeconds(300));
        assertThat(Stream.generate(
                                () -> eager.upload(submissions, "a.jar", RIGHT).statusCode())
                        .limit(3))
                .containsOnly(201);
    }

    @Test
    void anUploadAfterTheSessionHasEndedIsKeptThroughTheSignInAndCountsFromItsArrival() {
        Instant sent = Instant.parse("2030-01-01T00:00:00Z");
        set(ASSIGNMENT.CLOSES_AT, sent);
        site.clock.set(sent);
        Http lapsed = site.visitor().withSession("ended");
        String signIn = lapsed.upload(
                        "POST",
                        page + "/submissions",
                        "mine.jar",
                        RIGHT,
                        "author",
                        "" + site.account("ann").id())
                .headers()
                .firstValue("Location")
                .orElseThrow();
        assertThat(lapsed.get(signIn).body()).contains("Your upload is not handed in yet");
        String held = StringUtils.substringBetween(lapsed.get(signIn).body(), "name=\"next\" value=\"", "\"");
        assertThat(stored()).isZero();

        site.clock.set(sent.plusSeconds(600));
        assertThat(site.browser("bob").get(held).body()).doesNotContain("mine.jar");
        assertThat(site.browser("bob").submit(held).statusCode()).isEqualTo(409);
        assertThat(site.browser("ann").get(held).body()).contains("mine.jar", "Hand it in");
        assertThat(Stream.generate(() -> site.browser("ann").submit(held).statusCode())
                        .limit(2))
                .containsExactly(303, 409);
        var row = site.sql.fetchSingle(SUBMISSION, SUBMISSION.ASSIGNMENT_ID.eq(assignment));
        assertThat(row.getReceivedAt()).isEqualTo(sent);
        assertThat(StoredFiles.get(site.sql, row.getContent())).isEqualTo(RIGHT);
    }

    @Test
    void anyOtherFormThatIsSentAfterTheSessionHasEndedIsSaidToBeLost() {
        Http lapsed = site.visitor().withSession("ended");
        String signIn = lapsed.submit(page + "/terms", "counting", "best")
                .headers()
                .firstValue("Location")
                .orElseThrow();
        assertThat(lapsed.get(signIn).body()).contains("What you sent was not saved");
        assertThat(lapsed.get(lapsed.get(page).headers().firstValue("Location").orElseThrow())
                        .body())
                .doesNotContain("not saved");
    }

    @Test
    void aStatementOfMegabytesComesInPagesWithItsEmbeddedImagesApart() throws IOException, InterruptedException {
        byte[] picture = new byte[2 << 20];
        new Random(1).nextBytes(picture);
        String markdown = "![map][m]\n\n" + "A *long* paragraph, one of many.\n\n".repeat(30_000) + "\"".repeat(300_000)
                + " The end.\n\n[m]: <data:image/png;base64,"
                + Base64.getEncoder().encodeToString(picture) + ">\n";
        String path = Site.page(site.assign(Sets.files(Sets.twoTasks(""), Map.of("statement.md", markdown))));
        Http ann = site.browser("ann");
        String first = ann.get(path).body();
        assertThat(ann.download(
                        path + "/image" + StringUtils.substringBetween(first, "<img src=\"" + path + "/image", "\"")))
                .isEqualTo(picture);
        int count = Integer.parseInt(StringUtils.substringBetween(first, "Page 1 of ", "<"));
        List<String> pages = IntStream.rangeClosed(1, count)
                .mapToObj(n -> ann.get(path + "?page=" + n).body())
                .toList();
        assertThat(pages).allMatch(html -> html.length() < 1_000_000);
        assertThat(StringUtils.countMatches(String.join("", pages), "<em>long</em>"))
                .isEqualTo(30_000);
        assertThat(pages.get(count - 1)).contains("The end.");
    }

    @Test
    void theEventStreamSaysOnlyWhenToLookAgain() {
        long id = submit("a.jar", RIGHT);
        String events = site.browser("ann")
                .withHeader("Accept", "text/event-stream")
                .get("/submissions/" + id + "/events")
                .body();

        assertThat(events.lines().map(String::strip))
                .containsSubsequence("event: changed", "event: done")
                .isSubsetOf("event: changed", "event: done", "data: 1", ":", "");
    }

    @Test
    void scriptsAreServedWithATagAndNothingElseOfTheJarIs() {
        HttpResponse<String> script = site.visitor().get("/static/result/plots.js");
        assertThat(script.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/javascript");
        assertThat(site.visitor()
                        .withHeader(
                                "If-None-Match",
                                script.headers().firstValue("ETag").orElseThrow())
                        .get("/static/result/plots.js")
                        .statusCode())
                .isEqualTo(304);
        assertThat(Stream.of(
                        "/static/none.js", "/static/explore", "/static/%2e%2e/settings.conf", "/htmx/package.json"))
                .allMatch(path -> site.visitor().get(path).statusCode() >= 400);
    }
}
