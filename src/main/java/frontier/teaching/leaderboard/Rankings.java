package frontier.teaching.leaderboard;

import static frontier.platform.database.schema.Tables.ASSIGNMENT;
import static frontier.platform.database.schema.Tables.MEMBERSHIP;
import static frontier.platform.database.schema.Tables.REGRADE;
import static frontier.platform.database.schema.Tables.SUBMISSION;
import static frontier.platform.database.schema.Tables.TASK_RESULT;
import static frontier.platform.database.schema.Tables.TEAM_MEMBER;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.platform.database.Rows;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.assignment.Extensions;
import frontier.teaching.assignment.Sharing;
import frontier.teaching.assignment.Standing;
import frontier.teaching.assignment.Terms;
import frontier.teaching.course.Role;
import frontier.teaching.grading.BoardPhase;
import frontier.teaching.regrade.Regrade;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each board's ranking, and brings it up to date whenever it is asked for. A new grading only adds to a ranking.
 * All else that a ranking depends on is in its {@link Inputs}: when those differ, it is read anew. They come from the
 * database at each read, so it does not matter which process changed them.
 */
final class Rankings {
    private static final int MOST_KEPT = 100;

    /** Beyond so many submissions that wait for a grading, it is quicker to read from the first of them on. */
    private static final int MOST_LISTED = 500;

    private record Key(long assignment, String task, BoardPhase phase) {}

    /**
     * A ranking is built from these very values, so it cannot hold a change that came and went between two reads.
     *
     * @param regrades the state of each regrade that is or was applied, by id. Nothing else replaces a grading in force,
     *     and an undone one is never applied again.
     * @param prerequisites the tasks that must be accepted for this one to score
     * @param extensions by team
     * @param excluded the teams in which no one is a student now, since they were dropped or given another role
     */
    private record Inputs(
            boolean byCost,
            Set<String> prerequisites,
            Terms terms,
            Map<Long, Extensions.Extension> extensions,
            Map<Long, String> regrades,
            long teamChanges,
            Set<Long> excluded,
            Set<Long> struck,
            @Nullable Instant frozenAt) {
        Inputs admittingAll() {
            return new Inputs(
                    byCost, prerequisites, terms, extensions, regrades, teamChanges, excluded, Set.of(), null);
        }

        boolean admit(Ranking.Entry entry) {
            return !excluded.contains(entry.team())
                    && !struck.contains(entry.submission())
                    && (frozenAt == null || !entry.receivedAt().isAfter(frozenAt));
        }
    }

    /** It covers the submissions up to {@code last}, but for those that were {@code ungraded}, which map to their teams. */
    private record Kept(Inputs inputs, long last, Map<Long, Long> ungraded, Ranking ranking) {}

    private final DSLContext sql;
    private final Assignments assignments;
    private final Extensions extensions;
    private final BoardControls controls;
    private final Cache<Key, Kept> kept =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).build();

    /** {@code waiting} has the team of each submission that could still enter it, once it is graded. */
    record Current(
            Ranking ranking,
            Collection<Long> waiting,
            @Nullable Instant frozenAt) {
        Current without(Set<Long> teams) {
            List<Long> others =
                    waiting.stream().filter(team -> !teams.contains(team)).toList();
            return new Current(ranking.without(teams), others, frozenAt);
        }
    }

    Rankings(DSLContext sql, Assignments assignments, Extensions extensions, BoardControls controls) {
        this.sql = sql;
        this.assignments = assignments;
        this.extensions = extensions;
        this.controls = controls;
    }

    Current of(long assignmentId, Task task, Set<String> prerequisites, BoardPhase phase) {
        Assignment forClass = assignments.get(assignmentId);
        Inputs inputs = inputs(forClass, task, prerequisites);
        Kept now = requireNonNull(kept.asMap().compute(new Key(assignmentId, task.id(), phase), (key, old) -> {
            Kept base = old != null && old.inputs.equals(inputs) ? old : new Kept(inputs, 0, Map.of(), Ranking.EMPTY);
            return updated(base, forClass, key);
        }));
        return new Current(now.ranking, now.ungraded.values(), inputs.frozenAt);
    }

    /** None of these queries reads the submissions through. */
    private Inputs inputs(Assignment forClass, Task task, Set<String> prerequisites) {
        Map<Long, String> regrades = sql.select(REGRADE.ID, REGRADE.STATUS)
                .from(REGRADE)
                .where(REGRADE.ASSIGNMENT_ID.eq(forClass.id()))
                .and(REGRADE.STATUS.in(Regrade.State.APPLIED.name(), Regrade.State.UNDONE.name()))
                .fetchMap(REGRADE.ID, REGRADE.STATUS);
        Condition inCourse = MEMBERSHIP.COURSE_ID.eq(forClass.course().id());
        Condition student = MEMBERSHIP.DROPPED_AT.isNull().and(MEMBERSHIP.ROLE.eq(Role.STUDENT.name()));
        Set<Long> gone = sql.select(MEMBERSHIP.ACCOUNT_ID)
                .from(MEMBERSHIP)
                .where(inCourse, student.not())
                .fetchSet(MEMBERSHIP.ACCOUNT_ID);
        Set<Long> theirs = Sharing.members(sql, forClass.id(), Rows.among(TEAM_MEMBER.ACCOUNT_ID, gone))
                .keySet();
        Map<Long, List<Long>> excluded = theirs.isEmpty()
                ? new HashMap<>()
                : Sharing.members(sql, forClass.id(), Rows.among(TEAM_MEMBER.TEAM, theirs));
        excluded.values().removeIf(members -> !gone.containsAll(members));
        return new Inputs(
                task.rules().ranksByCost(),
                prerequisites,
                forClass.terms(),
                extensions.byTeam(forClass),
                regrades,
                sql.fetchValue(ASSIGNMENT.TEAM_CHANGES, ASSIGNMENT.ID.eq(forClass.id())),
                excluded.keySet(),
                Set.copyOf(controls.struckIds(forClass, task)),
                controls.frozenAt(forClass, task).orElse(null));
    }

    /** All the entries of one team, oldest first, with those that are struck or came after a freeze. */
    List<Ranking.Entry> history(long assignmentId, Task task, Set<String> prerequisites, BoardPhase phase, long team) {
        Assignment forClass = assignments.get(assignmentId);
        List<Ranking.Entry> entries = new ArrayList<>();
        read(
                inputs(forClass, task, prerequisites).admittingAll(),
                forClass,
                new Key(assignmentId, task.id(), phase),
                SUBMISSION.TEAM.eq(team),
                entries,
                new HashMap<>());
        entries.sort(Comparator.comparing(Ranking.Entry::receivedAt));
        return entries;
    }

    /** An assignment's submissions are numbered under its lock, so none can appear later with an earlier id. */
    private Kept updated(Kept old, Assignment forClass, Key key) {
        List<Condition> unseen = new ArrayList<>();
        if (old.ungraded.size() > MOST_LISTED) {
            unseen.add(SUBMISSION.ID.ge(Collections.min(old.ungraded.keySet())));
        } else {
            unseen.add(SUBMISSION.ID.gt(old.last));
            if (!old.ungraded.isEmpty()) {
                unseen.add(SUBMISSION.ID.in(old.ungraded.keySet()));
            }
        }
        long newest = old.last;
        Map<Long, Long> ungraded = new HashMap<>();
        List<Ranking.Entry> more = new ArrayList<>();
        for (Condition which : unseen) {
            newest = Math.max(newest, read(old.inputs, forClass, key, which, more, ungraded));
        }
        return new Kept(old.inputs, newest, ungraded, old.ranking.with(more, old.inputs.byCost));
    }

    /** Adds some submissions to {@code entries} or, with their teams, to {@code ungraded}. Returns the highest id that it read. */
    private long read(
            Inputs inputs,
            Assignment forClass,
            Key key,
            Condition which,
            List<Ranking.Entry> entries,
            Map<Long, Long> ungraded) {
        boolean last = key.phase == BoardPhase.FINAL;
        Field<String> verdict = last ? TASK_RESULT.VERDICT : TASK_RESULT.VISIBLE_VERDICT;
        Field<Long> expansions = last ? TASK_RESULT.FINAL_EXPANSIONS : TASK_RESULT.EXPANSIONS;
        Field<Long> steps = last ? TASK_RESULT.FINAL_STEPS : TASK_RESULT.STEPS;
        Field<Double> cost = last ? TASK_RESULT.FINAL_COST : TASK_RESULT.COST;
        var other = TASK_RESULT.as("other");
        // A prerequisite that is wholly hidden is not run for a student, and counts as met.
        Field<Boolean> scores = DSL.field(
                        inputs.prerequisites.isEmpty()
                                ? DSL.trueCondition()
                                : DSL.notExists(DSL.selectOne()
                                        .from(other)
                                        .where(
                                                other.GRADING_ID.eq(SUBMISSION.GRADING_IN_FORCE),
                                                other.TASK.in(inputs.prerequisites))
                                        .and((last ? other.VERDICT : other.VISIBLE_VERDICT)
                                                .notIn(Verdict.ACCEPTED.name(), Verdict.NOT_RUN.name()))))
                .as("scores");
        long newest = 0;
        for (var row : sql.select(SUBMISSION.ID, SUBMISSION.TEAM, SUBMISSION.STANDING, SUBMISSION.RECEIVED_AT)
                .select(SUBMISSION.AFTER_RELEASE, verdict, expansions, steps, cost, scores)
                .from(SUBMISSION)
                .leftJoin(TASK_RESULT)
                .on(TASK_RESULT.GRADING_ID.eq(SUBMISSION.GRADING_IN_FORCE), TASK_RESULT.TASK.eq(key.task))
                .where(SUBMISSION.ASSIGNMENT_ID.eq(key.assignment), SUBMISSION.PART.eq(Assignment.CODE), which)
                .fetch()) {
            long id = row.get(SUBMISSION.ID);
            Long team = row.get(SUBMISSION.TEAM);
            Instant arrived = row.get(SUBMISSION.RECEIVED_AT);
            Boolean afterRelease = row.get(SUBMISSION.AFTER_RELEASE);
            newest = Math.max(newest, id);
            if (team == null || Standing.valueOf(row.get(SUBMISSION.STANDING)) != Standing.HANDED_IN) {
                continue;
            }
            Extensions.Extension extension = inputs.extensions.get(team);
            Assignment own = extension == null ? forClass : extension.applyTo(forClass);
            if (last ? !own.isFinalist(arrived, afterRelease) : own.isPractice(arrived, afterRelease)) {
                continue;
            }
            if (row.get(expansions) == null) {
                ungraded.put(id, team);
            } else if (row.get(verdict).equals(Verdict.ACCEPTED.name()) && row.get(scores)) {
                Optional.of(new Ranking.Entry(id, team, arrived, row.get(expansions), row.get(steps), row.get(cost)))
                        .filter(inputs::admit)
                        .ifPresent(entries::add);
            }
        }
        return newest;
    }
}
