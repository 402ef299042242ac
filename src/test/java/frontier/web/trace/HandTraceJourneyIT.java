package frontier.web.trace;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Cookie;
import frontier.catalog.tasks.trace.HandStep;
import frontier.common.Decimals;
import frontier.teaching.assignment.Assignment;
import frontier.testing.Browsing;
import frontier.testing.Chromium;
import frontier.testing.HandSolver;
import frontier.testing.HandTraces;
import frontier.testing.Sets;
import frontier.testing.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Students work A* by hand in a browser. */
class HandTraceJourneyIT {
    private static final List<String> TERMS = List.of("g", "h", "f");
    private static final int MOST_PRESSES = 40;

    @Test
    void rightUnderTwoOrdersOfTiesAndWrongOnce(@TempDir Path data) throws IOException {
        try (Chromium chromium = new Chromium();
                Site site = new Site(data, Map.of())) {
            Assignment assignment = site.assign(Sets.files(HandTraces.SET, Map.of()));
            Page page = chromium.newPage(site.server.port());
            twoOrdersOfTies(page, new HandTraces(site, assignment, "hand", "ann"));
            wronglyOnAPhone(page, new HandTraces(site, assignment, "hand", "bob"));
            assertThat(chromium.errors()).isEmpty();
        }
    }

    private static void open(Page page, HandTraces work, String link) {
        String session =
                work.site().services.credentials.startSession(work.site().account(work.login()));
        page.context()
                .addCookies(List.of(new Cookie("frontier_session", session)
                        .setUrl("http://127.0.0.1:" + work.site().server.port())));
        page.navigate(Site.page(work.assignment()));
        Browsing.press(page, link);
    }

    private static void twoOrdersOfTies(Page page, HandTraces ann) {
        List<List<HandStep>> orders = HandSolver.traces(ann.saved().sheet());
        List<HandStep> first = orders.get(0);
        List<HandStep> last = orders.get(orders.size() - 1);
        open(page, ann, "Open your graph");
        first.forEach(step -> byKeyboard(page, step));
        pressUntil(page, "Tab", "[value=hand-in]:focus");
        Browsing.press(page.locator(":focus"));
        assertThat(page.locator("#score")).hasText("– / 7");
        assertThat(ann.site().grade("ann", ann.assignment()).total()).isEqualTo(7);

        int tie = 0;
        while (first.get(tie).equals(last.get(tie))) {
            tie++;
        }
        page.navigate(ann.page());
        Browsing.press(page, "Change " + (tie + 1));
        Browsing.press(page, "Remove from here on");
        for (HandStep step : last.subList(tie, last.size())) {
            fill(page, step);
            Browsing.press(page, "Save step");
        }
        Browsing.press(page, "Hand in");
        assertThat(ann.saved().sheet().steps())
                .extracting(HandStep::state)
                .isEqualTo(last.stream().map(HandStep::state).toList());
        assertThat(page.locator("h1")).hasText("Submission 2");
        assertThat(ann.site().grade("ann", ann.assignment()).total()).isEqualTo(7);
    }

    private static void wronglyOnAPhone(Page page, HandTraces bob) {
        page.setViewportSize(390, 780);
        open(page, bob, "Practise first");
        List<HandStep> practice = HandSolver.traces(bob.saved(1).sheet()).get(0);
        fill(page, HandSolver.miscounting(practice, 0, 0, 2).get(0));
        Browsing.press(page, "Check step");
        assertThat(page.locator("#feedback")).containsText("f = g + h = ");
        fill(page, practice.get(0));
        Browsing.press(page, "Check step");
        assertThat(page.locator("#feedback")).hasText("Step 1 is right.");

        Browsing.press(page, "Your graph");
        List<HandStep> right = bob.right();
        int early = 0;
        while (right.get(early).entries().stream()
                .noneMatch(entry -> entry.state().equals("G"))) {
            fill(page, right.get(early++));
            Browsing.press(page, "Save step");
        }
        // The step that he is typing outlives a reload, and then his session.
        fill(page, right.get(early++));
        page.reload();
        assertThat(page.locator("svg")).isInViewport();
        Browsing.inspect(page, "trace-step");
        page.setViewportSize(390, 780);
        page.context().clearCookies();
        Browsing.press(page, "Save step");
        bob.site().setPassword("bob");
        Browsing.fill(page, "Login", "bob", "Password", Site.PASSWORD);
        Browsing.press(page, "Sign in");
        Browsing.press(page, "Save step");

        fill(page, new HandStep("G", List.of()));
        Browsing.press(page, "Hand in");
        assertThat(page.locator("#ruling")).hasCount(0);
        bob.site().setTerms(bob.assignment(), "marks", "2020-01-01T00:00");
        page.reload();
        assertThat(page.locator("#score")).hasText(early + " / 7");
        assertThat(page.locator("#ruling")).containsText("Expansion " + (early + 1) + " took G with f = ");
        Browsing.inspect(page, "trace-result");
    }

    private static void fill(Page page, HandStep step) {
        page.locator("[name=state][value=" + step.state() + "]").check();
        for (HandStep.Entry entry : step.entries()) {
            for (int term = 0; term < TERMS.size(); term++) {
                page.getByLabel(TERMS.get(term) + " of " + entry.state())
                        .fill(entry.values().get(term).toString());
            }
        }
    }

    /** With no pointer, and no focus but what the page and the keys give. */
    private static void byKeyboard(Page page, HandStep step) {
        if (!step.state().equals("S")) {
            page.locator("[name=state]:focus").waitFor();
        }
        pressUntil(page, "Tab", "[name=state]:focus");
        pressUntil(page, "ArrowDown", "[value=" + step.state() + "]:focus");
        page.keyboard().press("Space");
        for (String state : List.of("A", "B", "C", "D", "E", "F", "H", "G")) {
            step.entries().stream().filter(entry -> entry.state().equals(state)).forEach(entry -> {
                pressUntil(page, "Tab", "[name='" + state + ".g']:focus");
                for (double value : entry.values()) {
                    page.keyboard().insertText(Decimals.show(value));
                    page.keyboard().press("Tab");
                }
            });
        }
        Browsing.press(page.locator(":focus"));
    }

    private static void pressUntil(Page page, String key, String selector) {
        for (int presses = 0; page.locator(selector).count() == 0; presses++) {
            assertThat(presses).as(selector).isLessThan(MOST_PRESSES);
            page.keyboard().press(key);
        }
    }
}
