package frontier.teaching.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import frontier.common.Stamp;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Person;
import frontier.teaching.course.Role;
import frontier.teaching.regrade.Regrade;
import frontier.teaching.regrade.Scope;
import frontier.testing.Contest;
import frontier.testing.OnSite;
import frontier.testing.Site;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The budget of late days, extensions for a section, and adjustments. The course is in America/Edmonton. */
class LateDaysIT extends OnSite {
    private static final Instant DUE = Instant.parse("2025-06-02T02:00:00Z");

    private Assignment penalised(String... more) {
        Assignment assignment = site.assign(Contest.set());
        site.setTerms(
                assignment,
                ArrayUtils.addAll(more, "due", "2025-06-01T20:00", "penalty", "25", "marks", "2025-01-01T00:00"));
        return assignment;
    }

    @BeforeEach
    void giveThreeLateDays() {
        site.send("admin", Site.COURSE + "/late-days", "days", "3");
    }

    /** The budget is the course's, so each test has students of its own. */
    private String student(String login) {
        site.services.memberships.add(site.member("admin"), login, login, Role.STUDENT);
        return login;
    }

    private void fullMarksAt(int hoursLate, String login, Assignment assignment) {
        site.clock.set(DUE.plus(Duration.ofHours(hoursLate)));
        site.send("ta", "/submissions/" + site.uploadPdf(login, assignment) + "/mark", "points", "4", "seen", "");
    }

    private String gradebook(Assignment assignment, String login) {
        return Site.page(assignment) + "/gradebook/" + site.account(login).id();
    }

    @Test
    void daysAreSpentInTheOrderOfArrivalAndThenThePenaltyBegins() {
        String eve = student("eve");
        Assignment first = penalised();
        Assignment second = penalised();
        fullMarksAt(25, eve, second);
        assertThat(site.text(eve, "/")).contains("1 of 3 late days left");

        site.clock.set(DUE.plus(Duration.ofHours(49)));
        assertThat(site.text(eve, Site.page(first)))
                .contains("now is 3 days late. It spends 1 of your 1 late day, whatever it scores. It loses 50%.");
        fullMarksAt(49, eve, first);
        assertThat(site.grade(eve, second).total())
                .as("no later upload takes its days away")
                .isEqualTo(4);
        assertThat(site.grade(eve, first).total()).isEqualTo(2);
        assertThat(site.text(eve, Site.page(first))).contains("2 / 6", "0 of 3 left, with 1 spent here");
        assertThat(site.text("ta", Site.COURSE + "/late-days")).containsPattern("eve 0 .*1 2");
        List<Assignment> both = Stream.of(first, second)
                .map(one -> site.services.assignments.get(one.id()))
                .toList();
        long account = site.account(eve).id();
        assertThat(site.services.gradebook.all(both))
                .as("grades that are read together are those that are read alone")
                .extracting(grades -> grades.apply(account))
                .containsExactly(site.grade(eve, first), site.grade(eve, second))
                .isEqualTo(site.services.gradebook.of(site.member("ta"), both, account));

        site.send("ta", gradebook(second, eve) + "/extension", "due", "2025-06-03T20:00");
        assertThat(site.grade(eve, first).total())
                .as("the extension gives two days back")
                .isEqualTo(4);
    }

    @Test
    void noneIsSpentPastTheAssignmentsLimitOrWhereItWouldBuyNothing() {
        String fay = student("fay");
        Assignment capped = penalised("lateDays", "1");
        fullMarksAt(25, fay, capped);
        assertThat(site.grade(fay, capped).total()).isEqualTo(3);

        Assignment free = site.assign(Contest.set());
        site.setTerms(free, "due", "2025-06-01T20:00", "late", "free");
        fullMarksAt(25, fay, free);
        Assignment hopeless = penalised();
        fullMarksAt(10 * 24, fay, hopeless);
        assertThat(site.grade(fay, hopeless).total()).isZero();
        assertThat(site.text(fay, "/")).contains("2 of 3 late days left");
    }

    @Test
    void eachMemberOfATeamPaysFromTheirOwnDays() {
        String gus = student("gus");
        String hal = student("hal");
        fullMarksAt(25, gus, penalised());
        Assignment shared = penalised("teamSize", "2");
        site.send("ta", Site.page(shared) + "/teams", "logins", "gus hal");
        site.clock.set(DUE.plus(Duration.ofHours(26)));
        assertThat(site.text(hal, Site.page(shared)))
                .contains("It loses nothing. For a teammate with fewer late days, it loses 25%.");
        fullMarksAt(26, hal, shared);
        assertThat(site.grade(gus, shared).total()).isEqualTo(3);
        assertThat(site.grade(hal, shared).total()).isEqualTo(4);
        assertThat(site.text(gus, Site.page(shared))).contains("3 / 6");
        assertThat(site.text("ta", Site.page(shared) + "/gradebook?search=gus"))
                .contains("1 late day spent", "gus & hal");
    }

    @Test
    void aSectionsExtensionReachesThoseInSeveralAndShortensNone() {
        Map.of("ivy", "L1", "jo", "L1 and L2", "kim", "L2, L1", "lee", "L2", "max", "Search and Planning")
                .forEach((login, section) -> site.services.memberships.describe(
                        site.member("admin"),
                        site.account(student(login)),
                        Person.named(login).inSection(section),
                        null));
        Assignment assignment = penalised();
        String path = Site.page(assignment) + "/extensions";
        site.send("ta", gradebook(assignment, "kim") + "/extension", "due", "2025-06-09T20:00");
        site.send(
                "ta",
                gradebook(assignment, "jo") + "/extension",
                "due",
                "2025-06-02T20:00",
                "closes",
                "2025-06-20T20:00");
        assertThat(site.text("ta", path)).contains("L1L2Search and Planning");
        site.send("ta", path, "section", "L1", "due", "2025-06-03T20:00");
        Function<String, Instant> due = login -> site.services
                .assignments
                .visibleTo(site.member(login), assignment.slug())
                .orElseThrow()
                .terms()
                .dueAt();
        assertThat(Stream.of("ivy", "jo", "kim", "lee")
                        .map(due)
                        .map(at -> Duration.between(DUE, at).toDays()))
                .containsExactly(2L, 2L, 8L, 0L);
        assertThat(site.text("ta", path)).contains("3 students with an extension", "20 Jun 2025");

        site.send("ta", path, "section", "L1", "due", "2025-06-03T20:00", "remove", "1");
        assertThat(Stream.of("ivy", "jo", "kim")
                        .map(due)
                        .map(at -> Duration.between(DUE, at).toDays()))
                .containsExactly(0L, 1L, 8L);
    }

    @Test
    void anAdjustmentStandsThroughUploadsAndRegradesAndWaitsForTheRelease() {
        Assignment assignment = site.assign(Contest.set());
        site.setTerms(assignment, "teamSize", "2");
        site.send("ta", Site.page(assignment) + "/teams", "logins", "ann bob");
        site.graded("ann", assignment, Contest.wrong());
        String path = gradebook(assignment, "ann") + "/adjustment";
        assertThat(site.refusal("ta", path, "change", "1", "why", "Style")).contains("with its sign");
        site.send("ta", path, "change", "−1,5", "why", "Style");
        assertThat(site.grade("bob", assignment).total()).as("never below 0").isZero();
        assertThat(site.refusal(
                        "ta", path, "change", "+1", "why", "Neat", "seenAdjustment", Stamp.of(Optional.empty())))
                .contains("Someone has changed");

        long better = site.graded("bob", assignment, Contest.right());
        long regrade = site.services
                .regrades
                .start(site.member("ta"), assignment, new Scope(better, site.account("ann"), null, null), "")
                .id();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> site.services.regrades.get(regrade).state() == Regrade.State.READY);
        site.services.regrades.apply(site.member("ta"), regrade);
        assertThat(site.grade("ann", assignment).total()).isEqualTo(0.5);
        assertThat(site.text("bob", Site.page(assignment)) + site.text("bob", "/submissions/" + better))
                .contains("2 / 6")
                .doesNotContain("Style");

        site.setTerms(assignment, "teamSize", "2", "marks", "2025-01-01T00:00");
        assertThat(site.text("bob", Site.page(assignment))).contains("0.5 / 6", "by −1.5: Style");
        site.send("ta", path, "remove", "1");
        assertThat(site.grade("bob", assignment).total()).isEqualTo(2);

        site.send("ta", gradebook(assignment, "cyd") + "/adjustment", "change", "-2", "why", "Copied");
        site.send("ta", Site.page(assignment) + "/teams", "logins", "ann bob cyd", "larger", "1");
        site.send("ta", path, "change", "-0.5", "why", "Style");
        assertThat(Stream.of("bob", "cyd")
                        .map(login -> site.grade(login, assignment).total()))
                .containsExactly(1.5, 0.0);
    }

    @Test
    void aMarkWaitsForItsAuthorsExtension() {
        String ned = student("ned");
        Assignment assignment = penalised();
        site.send("ta", gradebook(assignment, ned) + "/extension", "due", "2025-06-05T20:00");
        fullMarksAt(24, ned, assignment);
        assertThat(site.text(ned, Site.page(assignment))).contains("– / 6").doesNotContain("Marked", "was marked");
        site.clock.set(DUE.plus(Duration.ofDays(5)));
        assertThat(site.text(ned, Site.page(assignment))).contains("4 / 6");
    }
}
