package frontier.teaching.gradebook;

import static frontier.platform.database.schema.Tables.SUBMISSION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.teaching.assignment.Assignment;
import frontier.testing.Contest;
import frontier.testing.Http;
import frontier.testing.OnSite;
import frontier.testing.Site;
import java.net.URLDecoder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What becomes of work that comes after the due time, or after hidden results are out. The course is in America/Edmonton. */
class LateWorkIT extends OnSite {
    private static final Instant DUE = Instant.parse("2025-06-02T02:00:00Z");

    private Assignment assignment;

    @BeforeEach
    void assign() {
        assignment = site.assign(Contest.set());
    }

    private void releaseADayAfterItIsDue() {
        site.setTerms(assignment, "due", "2025-06-01T20:00", "late", "free", "hidden", "2025-06-02T20:00");
    }

    private long at(int hoursLate, String login, byte[] jar) {
        site.clock.set(DUE.plus(Duration.ofHours(hoursLate)));
        return site.graded(login, assignment, jar);
    }

    private List<String> finalists() {
        return Http.json(site.api("ta").get(Site.api(assignment) + "/leaderboards/first?final"))
                .get("rows")
                .findValuesAsText("student");
    }

    private void extend(String login, String... fields) {
        assertThat(site.browser("ta")
                        .submit(
                                Site.page(assignment) + "/gradebook/"
                                        + site.account(login).id() + "/extension",
                                fields)
                        .statusCode())
                .isEqualTo(303);
    }

    @Test
    void codeAfterTheReleaseIsPracticeUntilStaffExtend() {
        releaseADayAfterItIsDue();
        at(0, "ann", Contest.jar(1, 0));
        at(0, "bob", Contest.jar(5, 5));
        at(1, "cyd", Contest.right());
        long tuned = at(11 * 24, "ann", Contest.right());
        assertThat(site.grade("ann", assignment).total()).isEqualTo(1);
        assertThat(site.grade("cyd", assignment).total())
                .as("late, but before the release")
                .isEqualTo(2);
        assertThat(finalists()).containsExactly("Bob Baker");
        assertThat(site.api("ann").get("/api/v1/submissions/" + tuned).body())
                .contains("\"practice\":true,\"score\":2.0");
        assertThat(site.browser("ann").get("/submissions/" + tuned).body()).contains("but does not count");
        assertThat(site.browser("ann").get(Site.page(assignment)).body()).contains("now is practice");

        site.setTerms(assignment, "due", "2025-06-01T20:00", "closes", "2025-07-01T20:00");
        assertThat(site.grade("ann", assignment).total())
                .as("taking the release back unsees nothing")
                .isEqualTo(1);

        releaseADayAfterItIsDue();
        extend("ann", "due", "2025-06-20T20:00");
        assertThat(site.grade("ann", assignment).total()).isEqualTo(2);
        assertThat(finalists()).containsExactly("Ann Archer", "Bob Baker");
        assertThat(Http.json(site.api("bob").get(Site.api(assignment) + "/leaderboards/first"))
                        .get("entrants")
                        .asInt())
                .as("her hidden totals are shown to no student until her extension ends")
                .isEqualTo(1);
    }

    @Test
    void practiceDoesNotReplaceTheLatestAndAPdfIsNeverPractice() {
        site.setTerms(assignment, "hidden", "2025-06-02T20:00", "counting", "latest");
        at(0, "ann", Contest.right());
        at(48, "ann", Contest.wrong());
        long pdf = site.uploadPdf("ann", assignment);
        assertThat(site.grade("ann", assignment).total()).isEqualTo(2);
        assertThat(site.grade("ann", assignment).unmarked()).containsExactly(pdf);
    }

    @Test
    void anUploadFromSchemaOneKeepsItsGradeButNotItsPlace() {
        releaseADayAfterItIsDue();
        long id = at(11 * 24, "ann", Contest.right());
        site.sql
                .update(SUBMISSION)
                .setNull(SUBMISSION.AFTER_RELEASE)
                .where(SUBMISSION.ID.eq(id))
                .execute();
        assertThat(site.grade("ann", assignment).total()).isEqualTo(2);
        assertThat(finalists()).isEmpty();
    }

    @Test
    void aDueTimeAsksWhatBecomesOfLateWork() {
        Function<String, String> refusal = late -> site.browser("admin")
                .submit(Site.page(assignment) + "/terms", "due", "2025-06-01T20:00", "counting", "best", "late", late)
                .body();
        assertThat(refusal.apply("")).contains("Choose what becomes of late work");
        assertThat(refusal.apply("PENALISED")).contains("Give the late penalty");
        assertThat(site.services.assignments.terms(assignment.id()).dueAt()).isNull();
        site.setTerms(assignment, "due", "2025-06-01T20:00", "late", "REFUSED");
        assertThat(site.services.assignments.terms(assignment.id()).closesAt()).isEqualTo(DUE);
    }

    @Test
    void anExtensionsClosingTimeHoldsWhereTheClassHasNone() {
        site.setTerms(assignment, "due", "2025-06-01T20:00", "penalty", "10");
        extend("ann", "due", "2025-06-02T20:00", "closes", "2025-06-03T20:00");
        at(48, "ann", Contest.right());
        at(49, "bob", Contest.right());
        assertThat(site.api("ann")
                        .upload(Site.api(assignment) + "/submissions", "a.jar", Contest.right())
                        .body())
                .contains("has closed");
    }

    @Test
    void aReleaseAtTheDeadlineLeavesItsLastSecondOnTime() {
        site.setTerms(assignment, "due", "2025-06-01T20:00", "late", "free", "hidden", "2025-06-01T20:00");
        site.clock.set(DUE.plusMillis(999));
        site.graded("ann", assignment, Contest.right());
        assertThat(site.grade("ann", assignment).total()).isEqualTo(2);
        assertThat(finalists()).containsExactly("Ann Archer");
    }

    @Test
    void codeThatIsHeldUntilAfterTheReleaseIsPractice() {
        releaseADayAfterItIsDue();
        site.clock.set(DUE);
        String signIn = site.visitor()
                .upload(Site.page(assignment) + "/submissions", "a.jar", Contest.right())
                .headers()
                .firstValue("Location")
                .orElseThrow();
        String held = URLDecoder.decode(StringUtils.substringBetween(signIn, "next=", "&"), UTF_8);
        site.clock.set(DUE.plus(Duration.ofDays(2)));
        assertThat(site.browser("ann").get(held).body()).contains("it is practice");
        assertThat(site.browser("ann").submit(held).statusCode()).isEqualTo(303);
        assertThat(site.grade("ann", assignment).hasSubmitted()).isFalse();
    }

    @Test
    void releasingNowSparesWhatHasArrivedEvenOnceTheTermsAreSavedAgain() {
        site.clock.set(DUE.plusSeconds(30));
        site.setTerms(assignment, "due", "2025-06-01T20:00", "late", "free", "now", "hidden");
        Instant released = site.services.assignments.terms(assignment.id()).hiddenReleasedAt();
        assertThat(released).isBetween(DUE.plusSeconds(31), DUE.plusSeconds(59));
        site.setTerms(
                assignment, "due", "2025-06-01T20:00", "late", "free", "hidden", "2025-06-01T20:00", "now", "marks");
        assertThat(site.services.assignments.terms(assignment.id())).satisfies(terms -> {
            assertThat(terms.hiddenReleasedAt()).isEqualTo(released);
            assertThat(terms.marksReleasedAt()).isAfterOrEqualTo(released);
        });
        assertThat(site.browser("admin").get(Site.page(assignment) + "/terms").body())
                .doesNotContain("release marks now");
    }
}
