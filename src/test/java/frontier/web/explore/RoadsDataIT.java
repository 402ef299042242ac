package frontier.web.explore;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import frontier.common.Unpacker;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.teaching.assignment.Assignment;
import frontier.testing.Browsing;
import frontier.testing.Chromium;
import frontier.testing.Http;
import frontier.testing.JarServer;
import frontier.testing.Java;
import frontier.testing.Sets;
import frontier.testing.SharedData;
import frontier.testing.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The roads of the United States, from DIMACS files to a replay in Chromium, on the built jar with a heap of 512 MB. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RoadsDataIT {
    private static final String SET = """
            title: USA
            tasks:
              - {id: biastar, class: BiAStar, kind: solver, algorithm: biastar, points: 1, instances: &usa [
                  {graph: usa.gr.gz, coordinates: usa.co.gz, cases: usa.p2p}]}
              - {id: astar, class: AStar, kind: solver, algorithm: astar, points: 1, instances: *usa}
              - {id: mm, class: MM, kind: solver, algorithm: mm, points: 1, instances: *usa}
            """;

    /** The milliseconds that a frame's drawing takes, and those between frames, over random jumps of the slider. */
    private static final String SCRUB = """
            async () => {
              const slider = document.getElementById('step');
              const frame = () => new Promise(requestAnimationFrame);
              const [work, between] = [[], []];
              for (let jump = 0, last = await frame(); jump < 100; jump++) {
                slider.value = jump * 7919 % slider.max;
                let began;
                requestAnimationFrame(() => began = performance.now());
                slider.dispatchEvent(new Event('input', {bubbles: true}));
                const now = await frame();
                work.push(performance.now() - began);
                between.push(now - last);
                last = now;
              }
              return [work, between].flatMap(times => [50, 95].map(place => times.sort((a, b) => a - b)[place].toFixed(1)));
            }""";

    private List<Map<String, String>> expected;
    private Assignment assignment;
    private List<ReferenceResult> references;
    private JarServer server;
    private long submission;
    private JsonNode report;
    private Chromium chromium;
    private Page page;

    @BeforeAll
    void grade(@TempDir Path folder) throws IOException {
        expected = SharedData.table("roads/expected.tsv");
        SetFiles files = Sets.files(SET, Map.of());
        for (String name : List.of("usa.gr.gz", "usa.co.gz", "usa.p2p")) {
            files.byPath().put(name, Unpacker.readFile(SharedData.file("roads/" + name)));
        }
        String token;
        try (Site site = new Site(JarServer.dataIn(folder), Map.of())) {
            assignment = site.assign(files);
            ProblemSet set = site.services.versions.set(assignment.versionId());
            references = site.services
                    .versions
                    .references(assignment.versionId())
                    .of(set.tasks().get(0));
            token = site.token("ann");
            site.setPassword("ann");
        }
        server = new JarServer(folder, Map.of(), "serve");
        Http api = new Http(server.port(), token);
        submission = Site.created(api.upload(Site.api(assignment) + "/submissions", "a.jar", Java.jar(Sets.TEXTBOOK)));
        report = api.report(submission);
        chromium = new Chromium();
        page = chromium.newPage(server.port());
        Browsing.signIn(page, "ann", Site.PASSWORD);
    }

    @AfterEach
    void nothingFailed() throws IOException {
        assertThat(server.log()).doesNotContain("OutOfMemory", "ERROR");
        assertThat(chromium.errors()).isEmpty();
    }

    @AfterAll
    void stop() {
        if (chromium != null) {
            chromium.close();
        }
        if (server != null) {
            server.close();
        }
    }

    @Test
    void theReferencesAndTextbookSolversGiveEveryCost() {
        assertThat(references).hasSize(30).hasSameSizeAs(expected);
        for (int i = 0; i < expected.size(); i++) {
            Map<String, String> row = expected.get(i);
            double cost = Double.parseDouble(row.get("cost"));
            assertThat(references.get(i).costs())
                    .isEqualTo(Map.of("astar", cost, "biastar", cost, "mm", cost, "dijkstra", cost, "floor", cost));
            assertThat(references.get(i).expansions().get("dijkstra"))
                    .isBetween(Long.parseLong(row.get("g_lt")), Long.parseLong(row.get("g_le")) - 1);
            for (int task = 0; task < 3; task++) {
                assertThat(report.at("/tasks/" + task + "/instances/" + i + "/cost")
                                .asDouble())
                        .isEqualTo(cost);
            }
        }
        assertThat(report.at("/tasks"))
                .extracting(task -> task.get("verdict").asText())
                .containsExactly("ACCEPTED", "ACCEPTED", "ACCEPTED");
    }

    /** The bound is far above what docs/replay.md gives, since other tests share the processor. */
    @Test
    void theLongestSearchScrubsSmoothly() {
        page.navigate("/submissions/" + submission + "/replay/biastar/2");
        page.locator("canvas").first().waitFor();
        assertThat(page.textContent("figcaption")).startsWith("Expansion 62,391 of 62,391");
        Chromium.photograph(page, "replay-network");
        Object atTheEnd = Browsing.canvas(page);

        List<?> millis = (List<?>) page.evaluate(SCRUB);

        System.out.println("Drawing a frame, and between frames, in ms at the median and 95th percentile: " + millis);
        assertThat(Double.parseDouble(millis.get(0).toString())).isLessThan(50);
        assertThat(Browsing.canvas(page)).isNotEqualTo(atTheEnd);
    }

    @Test
    void theOracleFetchesTheMapOnceAndAnswersAClick() {
        int[] fetched = {0};
        page.onRequest(request -> fetched[0] += request.url().contains("/oracle/picture") ? 1 : 0);
        page.navigate(Site.page(assignment) + "/oracle");
        assertThat(page.textContent("#distance strong")).isEqualTo("224138");
        assertThat(page.content().length()).isLessThan(50_000);
        Object before = Browsing.canvas(page);

        page.click("canvas");
        page.locator("#distance strong:not(:text-is('224138'))").waitFor();

        assertThat(page.getByLabel("Vertex").inputValue()).isNotEqualTo("17612");
        assertThat(Browsing.canvas(page)).isNotEqualTo(before);
        assertThat(fetched[0]).isEqualTo(1);
    }
}
