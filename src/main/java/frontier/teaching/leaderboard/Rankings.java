package frontier.teaching.leaderboard;

import static frontier.platform.database.schema.Tables.AUDIT_ENTRY;
import static frontier.platform.database.schema.Tables.BOARD_STRIKE;
import static frontier.platform.database.schema.Tables.MEMBERSHIP;
import static frontier.platform.database.schema.Tables.SUBMISSION;
import static frontier.platform.database.schema.Tables.TASK_RESULT;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.assignment.Extensions;
import frontier.teaching.course.Role;
import frontier.teaching.grading.BoardPhase;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongFunction;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each board's ranking, and brings it up to date whenever it is asked for. A new grading only adds to a ranking.
 * Anything else that changes one is done by staff, and so is in the audit log: when that grows, the ranking is read anew.
 */
final class Rankings {
    private static final int MOST_KEPT = 100;

    /** Beyond so many submissions that wait for a grading, it is quicker to read from the first of them on. */
    private static final int MOST_LISTED = 500;

    private record Key(long assignment, String task, BoardPhase standings) {}

    /** It covers the submissions up to {@code last}, but for those that were {@code ungraded}, which map to their authors. */
    private record Kept(
            int staffActions, @Nullable Instant frozenAt, long last, Map<Long, Long> ungraded, Ranking ranking) {}

    private final DSLContext sql;
    private final Assignments assignments;
    private final Extensions extensions;
    private final Cache<Key, Kept> kept =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).build();

    /** {@code waiting} has the author of each submission that could still enter it, once it is graded. */
    record Current(Ranking ranking, Collection<Long> waiting) {
        Current without(Set<Long> accounts) {
            return new Current(
                    ranking.without(accounts),
                    waiting.stream()
                            .filter(author -> !accounts.contains(author))
                            .toList());
        }
    }

    Rankings(DSLContext sql, Assignments assignments, Extensions extensions) {
        this.assignments = assignments;
        this.extensions = extensions;
        this.sql = sql;
    }

    Current of(Assignment assignment, Task task, BoardPhase standings, @Nullable Instant frozenAt) {
        Kept now = requireNonNull(kept.asMap().compute(new Key(assignment.id(), task.id(), standings), (key, old) -> {
            int actions = sql.fetchCount(
                    AUDIT_ENTRY, AUDIT_ENTRY.COURSE_ID.eq(assignment.course().id()));
            boolean holds = old != null && old.staffActions == actions && Objects.equals(old.frozenAt, frozenAt);
            return updated(
                    holds ? requireNonNull(old) : new Kept(actions, frozenAt, 0, Map.of(), Ranking.EMPTY),
                    assignment,
                    task,
                    standings);
        }));
        return new Current(now.ranking, now.ungraded.values());
    }

    /** An assignment's submissions are numbered under its lock, so none can appear later with an earlier id. */
    private Kept updated(Kept old, Assignment assignment, Task task, BoardPhase standings) {
        List<Condition> unseen = new ArrayList<>();
        if (old.ungraded.size() > MOST_LISTED) {
            unseen.add(SUBMISSION.ID.ge(Collections.min(old.ungraded.keySet())));
        } else {
            unseen.add(SUBMISSION.ID.gt(old.last));
            if (!old.ungraded.isEmpty()) {
                unseen.add(SUBMISSION.ID.in(old.ungraded.keySet()));
            }
        }
        boolean last = standings == BoardPhase.FINAL;
        var verdict = last ? TASK_RESULT.VERDICT : TASK_RESULT.VISIBLE_VERDICT;
        var eligible = DSL.field(verdict.eq(Verdict.ACCEPTED.name())
                .and(MEMBERSHIP.DROPPED_AT.isNull().and(MEMBERSHIP.ROLE.eq(Role.STUDENT.name())))
                .and(BOARD_STRIKE.TASK.isNull())
                .and(old.frozenAt == null ? DSL.noCondition() : SUBMISSION.RECEIVED_AT.le(old.frozenAt)));
        long newest = old.last;
        LongFunction<Assignment> ownTerms = null;
        Map<Long, Long> ungraded = new HashMap<>();
        List<Ranking.Entry> more = new ArrayList<>();
        for (Condition which : unseen) {
            for (var row : sql.select(
                            SUBMISSION.ID,
                            SUBMISSION.ACCOUNT_ID,
                            SUBMISSION.RECEIVED_AT,
                            last ? TASK_RESULT.FINAL_EXPANSIONS : TASK_RESULT.EXPANSIONS,
                            last ? TASK_RESULT.FINAL_STEPS : TASK_RESULT.STEPS,
                            last ? TASK_RESULT.FINAL_COST : TASK_RESULT.COST,
                            eligible,
                            SUBMISSION.AFTER_RELEASE)
                    .from(SUBMISSION)
                    .leftJoin(TASK_RESULT)
                    .on(TASK_RESULT.GRADING_ID.eq(SUBMISSION.GRADING_IN_FORCE), TASK_RESULT.TASK.eq(task.id()))
                    .leftJoin(MEMBERSHIP)
                    .on(
                            MEMBERSHIP.ACCOUNT_ID.eq(SUBMISSION.ACCOUNT_ID),
                            MEMBERSHIP.COURSE_ID.eq(assignment.course().id()))
                    .leftJoin(BOARD_STRIKE)
                    .on(BOARD_STRIKE.SUBMISSION_ID.eq(SUBMISSION.ID), BOARD_STRIKE.TASK.eq(task.id()))
                    .where(SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()), SUBMISSION.PART.eq(Assignment.CODE), which)
                    .fetch()) {
                newest = Math.max(newest, row.value1());
                if (ownTerms == null) {
                    ownTerms = extensions.forStudents(sql, assignments.get(assignment.id()));
                }
                Assignment own = ownTerms.apply(row.get(SUBMISSION.ACCOUNT_ID));
                Instant arrived = row.get(SUBMISSION.RECEIVED_AT);
                Boolean afterRelease = row.get(SUBMISSION.AFTER_RELEASE);
                if (last ? !own.isFinalist(arrived, afterRelease) : own.isPractice(arrived, afterRelease)) {
                    continue;
                }
                if (row.value4() == null) {
                    ungraded.put(row.value1(), row.value2());
                } else if (row.value7()) {
                    more.add(new Ranking.Entry(
                            row.value1(), row.value2(), row.value3(), row.value4(), row.value5(), row.value6()));
                }
            }
        }
        return new Kept(
                old.staffActions,
                old.frozenAt,
                newest,
                ungraded,
                old.ranking.with(more, task.rules().ranksByCost()));
    }
}
