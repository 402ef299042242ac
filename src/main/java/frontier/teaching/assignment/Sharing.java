package frontier.teaching.assignment;

import static frontier.platform.database.schema.Tables.SUBMISSION;
import static frontier.platform.database.schema.Tables.TEAM_MEMBER;

import frontier.platform.database.Rows;
import frontier.platform.database.schema.tables.records.SubmissionRecord;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.TableField;
import org.jooq.impl.DSL;

/**
 * Who shares which submissions. A submission counts for its sender and for whoever is in its team now, and no other student
 * sees it. A team is a number within its assignment, and a lone student is a team of one from their first upload.
 */
public final class Sharing {
    private Sharing() {}

    /** On the table of submissions: those to an assignment that count for any of some accounts now. */
    public static Condition with(DSLContext sql, long assignmentId, Collection<Long> accounts) {
        // No index serves "the sender or the team", and H2 would run a subquery again for each row. So the ids are
        // listed.
        Set<Long> teams =
                members(sql, assignmentId, TEAM_MEMBER.ACCOUNT_ID.in(accounts)).keySet();
        return Rows.among(
                SUBMISSION.ID,
                Stream.of(Rows.among(SUBMISSION.ACCOUNT_ID, accounts), Rows.among(SUBMISSION.TEAM, teams))
                        .flatMap(
                                whose -> sql
                                        .fetchValues(
                                                SUBMISSION.ID, whose.and(SUBMISSION.ASSIGNMENT_ID.eq(assignmentId)))
                                        .stream())
                        .distinct()
                        .toList());
    }

    public static Condition with(DSLContext sql, long assignmentId, long accountId) {
        return with(sql, assignmentId, List.of(accountId));
    }

    /** The accounts that a submission counts for: its team's, and then its sender's if they have left that. */
    public static List<Long> sharers(DSLContext sql, long submissionId) {
        SubmissionRecord submission = sql.fetchSingle(SUBMISSION, SUBMISSION.ID.eq(submissionId));
        return sharers(submission, team -> members(sql, submission.getAssignmentId(), team));
    }

    /** The same for some submissions to an assignment, by id. */
    public static Map<Long, List<Long>> sharers(DSLContext sql, long assignmentId, Collection<Long> submissionIds) {
        List<SubmissionRecord> submissions = sql.fetch(SUBMISSION, Rows.among(SUBMISSION.ID, submissionIds));
        List<Long> teams = submissions.stream()
                .map(SubmissionRecord::getTeam)
                .filter(Objects::nonNull)
                .toList();
        Map<Long, List<Long>> members = members(sql, assignmentId, Rows.among(TEAM_MEMBER.TEAM, teams));
        return submissions.stream()
                .collect(Collectors.toMap(
                        SubmissionRecord::getId, one -> sharers(one, team -> members.getOrDefault(team, List.of()))));
    }

    private static List<Long> sharers(SubmissionRecord submission, LongFunction<List<Long>> members) {
        Long team = submission.getTeam();
        Set<Long> accounts = new LinkedHashSet<>(team == null ? List.of() : members.apply(team));
        if (Standing.valueOf(submission.getStanding()) != Standing.ERASED) {
            accounts.add(submission.getAccountId());
        }
        return List.copyOf(accounts);
    }

    /** Nothing for a student who has neither uploaded nor joined anyone. */
    public static Optional<Long> teamOf(DSLContext sql, long assignmentId, long accountId) {
        return sql.fetchOptionalValue(DSL.select(TEAM_MEMBER.TEAM)
                .from(TEAM_MEMBER)
                .where(TEAM_MEMBER.ASSIGNMENT_ID.eq(assignmentId), TEAM_MEMBER.ACCOUNT_ID.eq(accountId)));
    }

    /** A student and their teammates, by id. */
    public static List<Long> teammates(DSLContext sql, long assignmentId, long accountId) {
        return teamOf(sql, assignmentId, accountId)
                .map(team -> members(sql, assignmentId, team))
                .orElse(List.of(accountId));
    }

    /** By id. */
    public static List<Long> members(DSLContext sql, long assignmentId, long team) {
        return members(sql, assignmentId, TEAM_MEMBER.TEAM.eq(team)).getOrDefault(team, List.of());
    }

    /** By team, the members of those that fit a condition on the table of members. */
    public static Map<Long, List<Long>> members(DSLContext sql, long assignmentId, Condition which) {
        Map<Long, List<Long>> teams = sql.select(TEAM_MEMBER.TEAM, TEAM_MEMBER.ACCOUNT_ID)
                .from(TEAM_MEMBER)
                .where(TEAM_MEMBER.ASSIGNMENT_ID.eq(assignmentId), which)
                .fetchGroups(TEAM_MEMBER.TEAM, TEAM_MEMBER.ACCOUNT_ID);
        teams.values().forEach(Collections::sort);
        return teams;
    }

    /** A student's team, which is made if they have none. The transaction must hold the assignment's lock. */
    public static long requireTeam(DSLContext transaction, long assignmentId, long accountId) {
        return teamOf(transaction, assignmentId, accountId).orElseGet(() -> {
            long team = 1 + Math.max(highest(transaction, TEAM_MEMBER.TEAM), highest(transaction, SUBMISSION.TEAM));
            transaction
                    .insertInto(TEAM_MEMBER)
                    .set(TEAM_MEMBER.ASSIGNMENT_ID, assignmentId)
                    .set(TEAM_MEMBER.ACCOUNT_ID, accountId)
                    .set(TEAM_MEMBER.TEAM, team)
                    .execute();
            return team;
        });
    }

    private static long highest(DSLContext sql, TableField<?, Long> team) {
        return Objects.requireNonNullElse(
                sql.select(DSL.max(team)).from(team.getTable()).fetchSingle().value1(), 0L);
    }
}
