package frontier.leaderboard;

import static frontier.database.schema.Tables.BOARD_STRIKE;
import static frontier.database.schema.Tables.MEMBERSHIP;
import static frontier.database.schema.Tables.SUBMISSION;
import static frontier.database.schema.Tables.TASK_RESULT;

import frontier.assignment.Assignment;
import frontier.course.Role;
import frontier.grading.Standings;
import frontier.problemset.Kind;
import frontier.problemset.Task;
import frontier.problemset.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * A task's accepted submissions, put in order. It names no one, so a changed alias does not outdate it.
 *
 * @param best each student's best, best first
 * @param records each entry that was the best when it arrived, oldest first
 */
record Ranking(List<Entry> best, List<Entry> records) {
    /** An accepted submission's totals. */
    record Entry(long submission, long account, Instant receivedAt, long expansions, long steps, double cost) {}

    static Ranking read(
            DSLContext sql, Assignment assignment, Task task, Standings standings, @Nullable Instant frozenAt) {
        boolean last = standings == Standings.FINAL;
        List<Entry> entries = sql.select(
                        SUBMISSION.ID,
                        SUBMISSION.ACCOUNT_ID,
                        SUBMISSION.RECEIVED_AT,
                        last ? TASK_RESULT.FINAL_EXPANSIONS : TASK_RESULT.EXPANSIONS,
                        last ? TASK_RESULT.FINAL_STEPS : TASK_RESULT.STEPS,
                        last ? TASK_RESULT.FINAL_COST : TASK_RESULT.COST)
                .from(SUBMISSION)
                .join(TASK_RESULT)
                .on(TASK_RESULT.GRADING_ID.eq(SUBMISSION.GRADING_IN_FORCE), TASK_RESULT.TASK.eq(task.id()))
                .join(MEMBERSHIP)
                .on(
                        MEMBERSHIP.ACCOUNT_ID.eq(SUBMISSION.ACCOUNT_ID),
                        MEMBERSHIP.COURSE_ID.eq(assignment.course().id()))
                .where(SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()))
                .and((last ? TASK_RESULT.VERDICT : TASK_RESULT.VISIBLE_VERDICT).eq(Verdict.ACCEPTED.name()))
                .and(MEMBERSHIP.DROPPED_AT.isNull().and(MEMBERSHIP.ROLE.eq(Role.STUDENT.name())))
                .and(frozenAt == null ? DSL.noCondition() : SUBMISSION.RECEIVED_AT.le(frozenAt))
                .andNotExists(DSL.selectOne()
                        .from(BOARD_STRIKE)
                        .where(BOARD_STRIKE.SUBMISSION_ID.eq(SUBMISSION.ID), BOARD_STRIKE.TASK.eq(task.id())))
                .fetch(row ->
                        new Entry(row.value1(), row.value2(), row.value3(), row.value4(), row.value5(), row.value6()));
        return of(entries, task.kind() instanceof Kind.Planner);
    }

    private static Ranking of(List<Entry> entries, boolean byCost) {
        Comparator<Entry> byTotal =
                byCost ? Comparator.comparingDouble(Entry::cost) : Comparator.comparingLong(Entry::expansions);
        Comparator<Entry> byTime = Comparator.comparing(Entry::receivedAt).thenComparingLong(Entry::submission);
        Comparator<Entry> order = byTotal.thenComparingLong(Entry::steps).thenComparing(byTime);
        Map<Long, Entry> best = new HashMap<>();
        List<Entry> records = new ArrayList<>();
        entries.stream().sorted(byTime).forEach(entry -> {
            best.merge(entry.account, entry, BinaryOperator.minBy(order));
            if (records.isEmpty() || byTotal.compare(entry, records.get(records.size() - 1)) < 0) {
                records.add(entry);
            }
        });
        return new Ranking(best.values().stream().sorted(order).toList(), records);
    }
}
