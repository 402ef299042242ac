package frontier.teaching.marking;

import static frontier.platform.database.schema.Tables.MARK;
import static frontier.platform.database.schema.Tables.MARK_COMMENT;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import frontier.common.Decimals;
import frontier.platform.database.Rows;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Extensions;
import frontier.teaching.assignment.Notices;
import frontier.teaching.assignment.Sharing;
import frontier.teaching.gradebook.Overrides;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jooq.Condition;
import org.jooq.DSLContext;

/**
 * Stores marks, and tells students when a released one changes. A transaction that writes a mark or a rubric must hold the
 * assignment's lock, so that no stored total is of a rubric that has changed.
 */
public record Marks(Notices notices, Clock clock) {

    static Optional<Mark> of(DSLContext sql, long submission) {
        return Optional.ofNullable(read(sql, SUBMISSION.ID.eq(submission)).get(submission));
    }

    /** A task's marks by submission, oldest first. */
    static Map<Long, Mark> of(DSLContext sql, Assignment assignment, String task) {
        return read(sql, papersOf(assignment, task));
    }

    /** On the table of submissions. */
    static Condition papersOf(Assignment assignment, String task) {
        return SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()).and(SUBMISSION.PART.eq(task));
    }

    private static Map<Long, Mark> read(DSLContext sql, Condition papers) {
        Map<Long, Mark> marks = new LinkedHashMap<>();
        sql.select(MARK.SUBMISSION_ID, MARK.POINTS, MARK.BY_RUBRIC, MARK.REMARKS, MARK_COMMENT.COMMENT_ID)
                .from(SUBMISSION.join(MARK).on(MARK.SUBMISSION_ID.eq(SUBMISSION.ID)))
                .leftJoin(MARK_COMMENT)
                .on(MARK_COMMENT.SUBMISSION_ID.eq(SUBMISSION.ID))
                .where(papers)
                .orderBy(MARK.SUBMISSION_ID)
                .fetchGroups(MARK.SUBMISSION_ID)
                .forEach((id, rows) -> marks.put(
                        id,
                        new Mark(
                                rows.get(0).get(MARK.POINTS),
                                rows.get(0).get(MARK.BY_RUBRIC),
                                Set.copyOf(rows.getValues(MARK_COMMENT.COMMENT_ID).stream()
                                        .filter(Objects::nonNull)
                                        .toList()),
                                rows.get(0).get(MARK.REMARKS))));
        return marks;
    }

    static void put(DSLContext transaction, long submission, Mark mark) {
        Rows.delete(transaction, MARK_COMMENT, MARK_COMMENT.SUBMISSION_ID.eq(submission));
        Rows.delete(transaction, MARK, MARK.SUBMISSION_ID.eq(submission));
        transaction
                .insertInto(MARK)
                .set(MARK.SUBMISSION_ID, submission)
                .set(MARK.POINTS, mark.points())
                .set(MARK.BY_RUBRIC, mark.byRubric())
                .set(MARK.REMARKS, mark.remarks())
                .execute();
        mark.ticked()
                .forEach(comment -> transaction
                        .insertInto(MARK_COMMENT)
                        .set(MARK_COMMENT.SUBMISSION_ID, submission)
                        .set(MARK_COMMENT.COMMENT_ID, comment)
                        .execute());
    }

    /**
     * Brings the marks that were given by a task's rubric into line with it, and returns how many have other points now.
     * If the rubric is gone, they keep their points.
     */
    int follow(DSLContext transaction, Assignment assignment, String task) {
        Rubric rubric = Rubric.read(transaction, assignment, task);
        Map<Long, String> news = new LinkedHashMap<>();
        Map<Double, List<Long>> byPoints = new HashMap<>();
        List<Long> freed = new ArrayList<>();
        of(transaction, assignment, task).forEach((paper, mark) -> {
            double points = rubric.score(mark.ticked());
            if (mark.byRubric() && rubric.isEmpty()) {
                freed.add(paper);
            } else if (mark.byRubric() && points != mark.points()) {
                byPoints.computeIfAbsent(points, any -> new ArrayList<>()).add(paper);
                news.put(
                        paper,
                        "A change to the rubric made the mark on your " + task + " " + Decimals.show(points)
                                + " (it was " + Decimals.show(mark.points()) + ").");
            }
        });
        Rows.set(transaction, MARK.BY_RUBRIC, false, Rows.among(MARK.SUBMISSION_ID, freed));
        byPoints.forEach(
                (points, papers) -> Rows.set(transaction, MARK.POINTS, points, Rows.among(MARK.SUBMISSION_ID, papers)));
        tell(transaction, assignment, task, news);
        return news.size();
    }

    /** Tells all who share each paper its news, once marks are released. Under an override a student's score has not changed. */
    void tell(DSLContext transaction, Assignment assignment, String task, Map<Long, String> news) {
        LongPredicate seesMarks = Extensions.showsMarks(transaction, assignment, clock.instant());
        Set<Long> overridden = Overrides.accountsWithOne(transaction, assignment, task);
        Map<Long, List<Long>> sharers = Sharing.sharers(transaction, assignment.id(), news.keySet());
        notices.send(
                transaction,
                assignment,
                news.entrySet().stream()
                        .flatMap(paper -> sharers.getOrDefault(paper.getKey(), List.of()).stream()
                                .filter(account -> seesMarks.test(account) && !overridden.contains(account))
                                .map(account -> Map.entry(account, paper.getValue())))
                        .toList());
    }

    /** As in "1 paper" and "3 papers". */
    static String papers(int count) {
        return Decimals.count(count) + (count == 1 ? " paper" : " papers");
    }
}
