package frontier.teaching.gradebook;

import static frontier.platform.database.schema.Tables.COURSE;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import frontier.common.Stamp;
import frontier.platform.database.Database;
import frontier.platform.database.Rows;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.assignment.Extensions;
import frontier.teaching.assignment.Sharing;
import frontier.teaching.assignment.Terms;
import frontier.teaching.course.AuditLog;
import frontier.teaching.course.Course;
import frontier.teaching.course.Member;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * A course's budget of late days. A late submission spends them when it arrives, from the budget of everyone whom it counts
 * for, whatever it scores. So a balance tells nothing of hidden results, and no mark or regrade changes it.
 */
public record LateDays(Database database, Assignments assignments, Extensions extensions, AuditLog audit) {
    public static final int MOST = 365;

    /** One student's late days. {@code spent} is by assignment. */
    public record Balance(int budget, Map<Long, Integer> spent) {
        public int left() {
            return budget - spent.values().stream().mapToInt(Integer::intValue).sum();
        }

        public int spentOn(Assignment assignment) {
            return spent.getOrDefault(assignment.id(), 0);
        }

        /** How many more a submission would spend. None go on one that would still lose everything. {@code own} is on the student's terms. */
        public int cost(Assignment own, Instant arrived) {
            Terms terms = own.terms();
            int wanted = Math.min(own.daysLate(arrived), Objects.requireNonNullElse(terms.mostLateDays(), MOST));
            int more = Math.max(0, Math.min(wanted - spentOn(own), left()));
            return terms.latePenalty() > 0 && own.spending(spentOn(own) + more).afterPenalty(1, arrived) > 0 ? more : 0;
        }

        /** The assignment as it is for this student once a submission has arrived. */
        public Assignment after(Assignment own, Instant arrived) {
            return own.spending(spentOn(own) + cost(own, arrived));
        }
    }

    private record Late(long id, Assignment own, Instant arrived) {}

    public int budget(Course course) {
        return budget(database.sql(), course);
    }

    private static int budget(DSLContext sql, Course course) {
        return sql.fetchValue(COURSE.LATE_DAYS, COURSE.ID.eq(course.id()));
    }

    /** {@code seen} is the {@link Stamp} of the budget that this replaces. */
    public void setBudget(Member administrator, int days, @Nullable String seen) {
        Course course = administrator.course();
        database.durablyRun(transaction -> {
            Database.lock(transaction, COURSE.ID, course.id());
            int before = budget(transaction, course);
            if (before != days) {
                Stamp.require(seen, Stamp.of(before), "the late days");
                Rows.set(transaction, COURSE.LATE_DAYS, days, COURSE.ID.eq(course.id()));
                audit.record(
                        transaction,
                        administrator,
                        "Set each student's late days to " + days + " (it was " + before + ")");
            }
        });
    }

    public Balance of(Course course, long accountId) {
        return balances(database.sql(), course, id -> Sharing.with(database.sql(), id, accountId))
                .apply(accountId);
    }

    /** By account. */
    public LongFunction<Balance> all(Course course) {
        return balances(database.sql(), course, id -> DSL.noCondition());
    }

    /** {@code which} chooses among an assignment's submissions. A balance is right if it takes all that count for its owner. */
    LongFunction<Balance> balances(DSLContext sql, Course course, LongFunction<Condition> which) {
        int budget = budget(sql, course);
        Map<Long, List<Late>> late = new HashMap<>();
        if (budget > 0) {
            assignments
                    .penalised(sql, course)
                    .forEach(assignment -> addLate(sql, assignment, which.apply(assignment.id()), late));
        }
        // An export asks once for each assignment.
        Map<Long, Balance> known = new HashMap<>();
        return account -> known.computeIfAbsent(account, id -> balance(budget, late.getOrDefault(id, List.of())));
    }

    private static Balance balance(int budget, List<Late> late) {
        Balance balance = new Balance(budget, new HashMap<>());
        late.stream()
                .sorted(Comparator.comparing(Late::arrived).thenComparingLong(Late::id))
                .forEachOrdered(
                        one -> balance.spent.merge(one.own.id(), balance.cost(one.own, one.arrived), Integer::sum));
        return balance;
    }

    private void addLate(DSLContext sql, Assignment assignment, Condition which, Map<Long, List<Late>> late) {
        List<Handed> handed = Handed.read(
                sql,
                assignment,
                which.and(SUBMISSION.RECEIVED_AT.gt(assignment.terms().dueAt())));
        if (handed.isEmpty()) {
            return;
        }
        LongFunction<Assignment> terms = extensions.forStudents(sql, assignment);
        Handed.byAccount(sql, assignment, handed).forEach((account, theirs) -> {
            Assignment own = terms.apply(account);
            theirs.stream()
                    .filter(one -> !one.isPractice(own))
                    .forEach(one -> late.computeIfAbsent(account, any -> new ArrayList<>())
                            .add(new Late(one.id(), own, one.receivedAt())));
        });
    }
}
