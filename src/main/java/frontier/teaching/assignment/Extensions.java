package frontier.teaching.assignment;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static frontier.platform.database.schema.Tables.EXTENSION;

import frontier.common.RefusedException;
import frontier.common.Stamp;
import frontier.platform.database.Database;
import frontier.platform.database.Rows;
import frontier.platform.database.schema.tables.records.ExtensionRecord;
import frontier.teaching.account.Account;
import frontier.teaching.course.AuditLog;
import frontier.teaching.course.Member;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** Students' own deadlines. */
public record Extensions(Database database, AuditLog audit) {
    /** Without a closing time of its own, it closes with the class or when it is due, whichever is later, or never. */
    public record Extension(Instant dueAt, @Nullable Instant closesAt) {
        private static Extension of(ExtensionRecord row) {
            return new Extension(row.getDueAt(), row.getClosesAt());
        }

        public Assignment applyTo(Assignment assignment) {
            return assignment.extended(dueAt, closesAt);
        }
    }

    /** By account. */
    public Map<Long, Extension> all(Assignment assignment) {
        return all(database.sql(), assignment);
    }

    private static Map<Long, Extension> all(DSLContext sql, Assignment assignment) {
        return sql.selectFrom(EXTENSION)
                .where(EXTENSION.ASSIGNMENT_ID.eq(assignment.id()))
                .fetchMap(EXTENSION.ACCOUNT_ID, Extension::of);
    }

    /** An assignment on the class's terms, as it is for each account. */
    public LongFunction<Assignment> forStudents(DSLContext sql, Assignment assignment) {
        Map<Long, Extension> extended = all(sql, assignment);
        return account -> Optional.ofNullable(extended.get(account))
                .map(own -> own.applyTo(assignment))
                .orElse(assignment);
    }

    public Optional<Extension> find(Assignment assignment, long accountId) {
        return find(database.sql(), assignment, accountId);
    }

    /** For a form. Its times are typed in the course's zone. */
    public static String stamp(Assignment assignment, Optional<Extension> shown) {
        return Stamp.of(shown, assignment.course().zone());
    }

    private static void requireSeen(
            DSLContext transaction,
            Assignment assignment,
            Account student,
            Optional<Extension> wanted,
            @Nullable String seen) {
        Database.lock(transaction, ACCOUNT.ID, student.id());
        Optional<Extension> current = find(transaction, assignment, student.id());
        if (!current.equals(wanted)) {
            Stamp.require(seen, stamp(assignment, current), "this student's extension");
        }
    }

    private static Optional<Extension> find(DSLContext sql, Assignment assignment, long accountId) {
        return sql.fetchOptional(EXTENSION, of(assignment, accountId)).map(Extension::of);
    }

    /** An assignment on the class's terms, as it is for one student. */
    public Assignment forStudent(Assignment assignment, long accountId) {
        return find(assignment, accountId).map(own -> own.applyTo(assignment)).orElse(assignment);
    }

    public void grant(
            Member staff, Assignment assignment, Account student, Extension extension, @Nullable String seen) {
        Terms terms = extension.applyTo(assignment).terms();
        Terms.requireOrder(extension.dueAt(), extension.closesAt(), "It cannot close before it is due.");
        Instant classDue = assignment.terms().dueAt();
        if (classDue != null && extension.dueAt().isBefore(classDue)) {
            throw RefusedException.invalid("An extension cannot end before the class's due time, "
                    + staff.course().show(classDue) + ".");
        }
        Instant close = terms.closesAt();
        String until = staff.course().show(extension.dueAt())
                + (close == null ? "" : ", closing " + staff.course().show(close));
        database.durablyRun(transaction -> {
            requireSeen(transaction, assignment, student, Optional.of(extension), seen);
            ShownTraces.note(
                    transaction,
                    assignment.id(),
                    forStudents(transaction, assignment),
                    audit.clock().instant());
            Rows.delete(transaction, EXTENSION, of(assignment, student.id()));
            transaction
                    .insertInto(EXTENSION)
                    .set(EXTENSION.ASSIGNMENT_ID, assignment.id())
                    .set(EXTENSION.ACCOUNT_ID, student.id())
                    .set(EXTENSION.DUE_AT, extension.dueAt())
                    .set(EXTENSION.CLOSES_AT, extension.closesAt())
                    .execute();
            audit.record(
                    transaction, staff, assignment.slug() + ": gave " + student.login() + " an extension to " + until);
        });
    }

    public void withdraw(Member staff, Assignment assignment, Account student, @Nullable String seen) {
        database.durablyRun(transaction -> {
            requireSeen(transaction, assignment, student, Optional.empty(), seen);
            if (Rows.delete(transaction, EXTENSION, of(assignment, student.id()))) {
                audit.record(transaction, staff, assignment.slug() + ": withdrew the extension of " + student.login());
            }
        });
    }

    private static Condition of(Assignment assignment, long accountId) {
        return EXTENSION.ASSIGNMENT_ID.eq(assignment.id()).and(EXTENSION.ACCOUNT_ID.eq(accountId));
    }
}
