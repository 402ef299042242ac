package frontier.web.explore;

import static frontier.platform.database.schema.Tables.SUBMISSION;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import frontier.catalog.domains.puzzle.TilesParser;
import frontier.domains.puzzle.PuzzleDefinition;
import frontier.domains.puzzle.PuzzleEstimate;
import frontier.domains.puzzle.PuzzleSpace;
import frontier.engine.judge.report.InstanceReport;
import frontier.space.Moves;
import frontier.teaching.grading.recording.Recordings;
import frontier.testing.Browsing;
import frontier.testing.Chromium;
import frontier.wire.Trace;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The viewer and the oracle in Chromium. */
class ExploreIT {
    @RegisterExtension
    static final ExploreSite SITE = new ExploreSite();

    private static Chromium chromium;
    private static Page page;

    @BeforeAll
    static void signIn() {
        chromium = new Chromium();
        page = chromium.newPage(SITE.port());
        Browsing.signIn(page, "student1", SITE.password("student1"));
    }

    @AfterAll
    static void close() {
        if (chromium != null) {
            chromium.close();
        }
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(chromium.errors()).isEmpty();
    }

    private static void open(String instance) {
        page.navigate(SITE.replay(instance));
        page.locator("canvas").first().waitFor();
    }

    private static Object picture() {
        return Browsing.canvas(page);
    }

    @Test
    void aFaultOpensAtItsStepAndTheKeyboardWorksTheControls() throws IOException {
        open("biastar/1");
        assertThat(page.inputValue("#step")).isEqualTo("2");
        assertThat(page.textContent("#fault")).contains("stopped after 2 expansions");
        assertThat(page.locator(".marks li").allTextContents())
                .containsExactly("Completed a path of cost 10: M", "Still open with f = 1: M");
        Browsing.inspect(page, "replay-graph");
        Object atFault = picture();

        page.press("#step", "ArrowLeft");
        assertThat(page.textContent("figcaption")).startsWith("Expansion 1 of 2: forward, S");
        assertThat(picture()).isNotEqualTo(atFault);
        page.press("#to-fault", "Enter");
        assertThat(picture()).isEqualTo(atFault);
        page.press("canvas", "+");
        assertThat(picture()).isNotEqualTo(atFault);

        page.selectOption("#speed", "4");
        page.press("#play", "Enter");
        page.getByText("A path of 3 moves").waitFor();
        assertThat(page.textContent("#play")).isEqualTo("Play");
        assertThat(javax.imageio.ImageIO.read(new ByteArrayInputStream(Browsing.download(page, "Save PNG")))
                        .getWidth())
                .isGreaterThan(1000);
    }

    @Test
    void theResultPageDrawsTheCounterexampleAtItsFault() {
        page.navigate("/submissions/" + SITE.submission);
        page.locator("#advice canvas").waitFor();
        assertThat(page.innerText("#advice")).contains("counterexample:", "where the sides first meet", "Still open");
        Browsing.inspect(page, "result-counterexample");
        Object atFault = picture();

        page.press("#advice input", "ArrowLeft");
        assertThat(picture()).isNotEqualTo(atFault);
        page.getByText("See it in the replay").press("Enter");
        page.locator("#step").waitFor();
        assertThat(page.innerText("main"))
                .contains("biastar on counterexample", "Next: <b>trap</b>")
                .doesNotContain("oracle");
    }

    @Test
    void classResultsShowEachCauseWithAReplayAndNoName() {
        SITE.submit("student2");
        Page staff = chromium.newPage(SITE.port());
        Browsing.signIn(staff, "ta", SITE.password("ta"));
        staff.navigate(ExploreSite.ASSIGNMENT + "/class");

        staff.locator("[data-diagnosis=stops-at-first-contact] canvas").waitFor();
        assertThat(staff.innerText("#task-biastar")).contains("Stops at first contact · 2 students");
        staff.press("[data-diagnosis=overestimates] summary", "Enter");
        staff.locator("[data-diagnosis=overestimates] canvas").waitFor();
        assertThat(staff.innerText("main"))
                .doesNotContainIgnoringCase("student1")
                .doesNotContain("Student 1");
        Browsing.inspect(staff, "class-causes");
    }

    @ParameterizedTest
    @CsvSource({
        "biastar/2, step",
        "biastar/3, step",
        "far/1, step",
        "double/1, step",
        "throwing/1, step",
        "planner/1, move",
        "slider/1, move"
    })
    void everyDomainAndKindMovesWithItsSlider(String instance, String slider) {
        open(instance);
        page.fill("#" + slider, "0");
        Object first = picture();
        page.fill("#" + slider, "2");
        assertThat(picture()).isNotEqualTo(first);
    }

    @Test
    void aHeuristicOnANetworkOpensAtItsCounterexampleBesideAHeatMap() {
        open("far/1");

        assertThat(page.locator(".marks li").allTextContents()).containsExactly("Estimate 9, true distance 4: <i>Mill");
        assertThat(page.locator("figcaption").last().textContent()).contains("4 estimates. 2 are over");
        Browsing.inspect(page, "replay-network-heat");
    }

    @Test
    void aRefusedRouteIsDrawnWithWhatIsWrong() {
        open("beeline/1");
        assertThat(page.locator(".marks li").allTextContents())
                .containsExactly("Segment 1: (0.5, 0.5) to (5.5, 0.5)", "Obstacle: the blocked cell (3, 0)");
        assertThat(page.textContent("figcaption"))
                .isEqualTo(
                        "Your route has 2 points, and is 5 long. The shortest is 7.45101 long. A*'s path is 9.24264 long.");
        Browsing.inspect(page, "replay-route");
        open("detour/1");
        assertThat(page.locator(".marks li").allTextContents())
                .containsExactly("Can be dropped: (4, 3)", "The shortcut: (1, 1) to (7, 1)");
        page.getByText("Ask the oracle").click();
        page.locator("#picture canvas").waitFor();
        assertThat(page.innerText("#distance")).contains("The shortest route at any angle is 6 long.");
    }

    @Test
    void routesAreRankedOnLengthOverShortest() {
        page.navigate(ExploreSite.ASSIGNMENT + "/leaderboards/ranked");
        assertThat(page.innerText(".board")).containsSubsequence("Length ÷ shortest", "1.000000", "1.201850");
    }

    @Test
    void theBrowserRebuildsEachBoardThatWasExpanded() {
        PuzzleSpace space = new PuzzleDefinition(
                        TilesParser.read("", "4 1 2 / 5 3 _", 0),
                        TilesParser.read("", "1 2 3 / 4 5 _", 0),
                        PuzzleEstimate.MANHATTAN)
                .open();
        long grading = SITE.services
                .database
                .sql()
                .fetchSingle(SUBMISSION, SUBMISSION.ID.eq(SITE.submission))
                .getGradingInForce();
        InstanceReport graded =
                SITE.services.reports.read(grading).tasks().get(0).instances().get(4);
        var found = (Recordings.Search.Found)
                new Recordings(SITE.services.database, SITE.services.versions, SITE.services.judge, SITE.services.heap)
                        .find(grading, "biastar", 2, graded, Duration.ofMinutes(1), () -> {});
        Trace trace = new Trace(found.recording().calls());
        assertThat(trace.size()).isGreaterThan(4);
        open("biastar/3");
        for (int call = 0; call < trace.size(); call++) {
            page.fill("#step", Integer.toString(call + 1));
            assertThat(page.textContent("figcaption"))
                    .contains(trace.side(call).name().toLowerCase(Locale.ROOT) + ", "
                            + space.describe(trace.state(call)));
            space.expand(trace.side(call), trace.state(call), new Moves());
        }
    }

    @Test
    void theOracleAnswersAClickAndALink() {
        page.navigate(ExploreSite.ASSIGNMENT + "/oracle?instance=planner/1");
        assertThat(page.textContent("#distance strong")).isEqualTo("5");
        var box = page.locator("canvas").boundingBox();
        page.mouse().click(box.x + box.width * 4.5 / 8, box.y + box.height / 2);
        page.locator("#distance strong:text-is('2')").waitFor();
        assertThat(page.getByLabel("Pacman").inputValue()).isEqualTo("(4, 1)");
        page.press("#successors a", "Enter");
        page.locator("#distance strong:text-is('1')").waitFor();
        Browsing.inspect(page, "oracle");

        page.getByLabel("Pacman").fill("0, 0");
        page.getByLabel("Pacman").press("Enter");
        assertThat(page.textContent("#answer .bad")).isEqualTo("Pacman: (0, 0) is a wall.");
    }
}
