package frontier.teaching.regrade;

import static frontier.platform.database.schema.Tables.ASSIGNMENT;
import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.REGRADE;
import static frontier.platform.database.schema.Tables.REGRADE_ITEM;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import frontier.common.Decimals;
import frontier.platform.database.Batch;
import frontier.platform.database.Jobs;
import frontier.platform.database.Rows;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Notices;
import frontier.teaching.assignment.Sharing;
import frontier.teaching.assignment.Standing;
import frontier.teaching.course.Courses;
import frontier.teaching.gradebook.Gradebook;
import frontier.teaching.gradebook.Gradebook.Scores;
import frontier.teaching.grading.GradingQueue;
import frontier.teaching.grading.Status;
import java.time.Clock;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Switches an assignment's version and gradings together, forward or back, and tells the students whom that affects. */
public record RegradeSwitch(GradingQueue queue, Previews previews, Courses courses, Notices notices, Clock clock) {

    /** The transaction must hold the assignment's lock. */
    void apply(DSLContext transaction, Assignment assignment, Regrade regrade) {

        if (regrade.changesVersion()) {
            // No grading on the old version may stay in force, so these wait without a score.
            queue.retryParked(transaction, Regrades.isNewIn(regrade.id()));
        } else {
            Regrades.cancelUnfinished(transaction, regrade.id());
        }
        switchTo(transaction, assignment, regrade, true);
    }

    /** The transaction must hold the assignment's lock. */
    void undo(DSLContext transaction, Assignment assignment, Regrade regrade) {
        switchTo(transaction, assignment, regrade, false);
    }

    private void switchTo(DSLContext transaction, Assignment assignment, Regrade regrade, boolean forward) {
        long version = forward ? regrade.toVersion() : regrade.fromVersion();
        Field<Long> grading = forward ? REGRADE_ITEM.NEW_GRADING : REGRADE_ITEM.OLD_GRADING;
        Condition usable = GRADING.STATUS.ne(Status.CANCELLED.name());
        Map<Long, Scores> scores = Previews.scores(transaction, regrade, grading, usable);
        // Only what a student can see is compared, or a notice would give away hidden results.
        List<RegradeImpact.Change> seen =
                previews.changes(transaction, assignment, version, scores, Gradebook.Sight.STUDENT);
        var replacement = DSL.select(grading)
                .from(REGRADE_ITEM.join(GRADING).on(GRADING.ID.eq(grading)))
                .where(REGRADE_ITEM.REGRADE_ID.eq(regrade.id()), REGRADE_ITEM.SUBMISSION_ID.eq(SUBMISSION.ID), usable);
        transaction
                .update(SUBMISSION)
                .set(SUBMISSION.GRADING_IN_FORCE, replacement)
                .where(SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()))
                .andExists(replacement)
                .execute();
        Rows.set(transaction, ASSIGNMENT.VERSION_IN_FORCE, version, ASSIGNMENT.ID.eq(assignment.id()));
        Set<Long> waiting = catchUp(transaction, assignment, regrade, version, forward);
        String why = forward
                ? " The reason given for the regrade: " + regrade.reason()
                : " The results from before that regrade stand again.";
        tell(transaction, assignment, version, seen, waiting, forward ? "A regrade" : "Undoing a regrade", why);
    }

    /**
     * The new version takes the old one's place in every grading and regrade. So the gradings in force are on the version in
     * force, and earlier regrades can be undone as before.
     */
    void carryOver(DSLContext transaction, Assignment assignment, long version) {
        long old = assignment.versionId();
        // In the order in which a worker takes those of a lane, or the two could wait for each other.
        transaction
                .select(GRADING.ID)
                .from(GRADING)
                .where(GRADING.VERSION_ID.eq(old), GRADING.STATUS.ne(Status.GRADED.name()))
                .orderBy(GRADING.ID)
                .forUpdate()
                .fetch();
        Rows.set(transaction, GRADING.VERSION_ID, version, GRADING.VERSION_ID.eq(old));
        Rows.set(transaction, REGRADE.FROM_VERSION, version, REGRADE.FROM_VERSION.eq(old));
        Rows.set(transaction, REGRADE.TO_VERSION, version, REGRADE.TO_VERSION.eq(old));
        Rows.set(transaction, ASSIGNMENT.VERSION_IN_FORCE, version, ASSIGNMENT.ID.eq(assignment.id()));
    }

    void tellOfStatement(DSLContext transaction, Assignment assignment, String news) {
        if (assignment.terms().hasOpened(clock.instant())) {
            notices.send(
                    transaction,
                    assignment,
                    courses.students(transaction, assignment.course()).stream()
                            .map(student -> Map.entry(student.account().id(), "The statement has changed: " + news))
                            .toList());
        }
    }

    /** For a version that comes into force with no regrade, since nothing has been handed in. {@code assignment} has the old one. */
    public void announce(DSLContext transaction, Assignment assignment, long version, String reason) {
        tell(transaction, assignment, version, List.of(), Set.of(), "A correction", " The reason given: " + reason);
    }

    /** {@code waiting} are the students whose code must still be graded on the new version. */
    private void tell(
            DSLContext transaction,
            Assignment assignment,
            long version,
            List<RegradeImpact.Change> seen,
            Set<Long> waiting,
            String cause,
            String why) {
        SetChange set = previews.setChange(assignment.versionId(), version);
        Map<Long, String> news = new LinkedHashMap<>();
        if (!set.describe().isEmpty() && assignment.terms().hasOpened(clock.instant())) {
            courses.students(transaction, assignment.course())
                    .forEach(student -> news.put(student.account().id(), " changed the problem set."));
        }
        seen.forEach(change -> news.put(
                change.account(),
                " changed your score from " + show(change.before(), set.maxBefore()) + " to "
                        + show(change.after(), set.maxAfter()) + "."));
        waiting.forEach(account -> news.put(
                account, " changed the problem set, so your code is graded again, and your score may change."));
        news.replaceAll((account, what) -> (cause + what + " " + set.describe()).strip() + why);
        notices.send(transaction, assignment, news.entrySet());
    }

    /** Grades on the version in force what the regrade did not take in, and returns the authors. */
    private Set<Long> catchUp(
            DSLContext transaction, Assignment assignment, Regrade regrade, long version, boolean forward) {
        Set<Long> authors = new HashSet<>();
        Batch items = Regrades.items(transaction);
        transaction
                .select(SUBMISSION.ID, GRADING.ID)
                .from(GradingQueue.IN_FORCE)
                .where(
                        SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()),
                        GRADING.VERSION_ID.ne(version),
                        Standing.HANDED_IN.holds())
                .orderBy(SUBMISSION.ID)
                .fetch()
                .forEach(row -> {
                    long submission = row.get(SUBMISSION.ID);
                    long fresh = queue.addRerun(transaction, submission, version, Jobs.Urgency.SOON);
                    Rows.set(transaction, SUBMISSION.GRADING_IN_FORCE, fresh, SUBMISSION.ID.eq(submission));
                    if (forward) {
                        items.add(regrade.id(), submission, row.get(GRADING.ID), fresh);
                    }
                    authors.addAll(Sharing.sharers(transaction, submission));
                });
        items.flush();
        return authors;
    }

    private static String show(@Nullable Double score, double most) {
        return score == null ? "none" : Decimals.show(score) + " / " + Decimals.show(most);
    }
}
