package frontier.teaching.assignment;

import static frontier.platform.database.schema.Tables.ASSIGNMENT;
import static frontier.platform.database.schema.Tables.EXTENSION;
import static frontier.platform.database.schema.Tables.TEAM_MEMBER;
import static java.util.Objects.requireNonNull;

import frontier.common.RefusedException;
import frontier.common.Stamp;
import frontier.platform.database.Database;
import frontier.platform.database.Rows;
import frontier.platform.database.schema.tables.records.ExtensionRecord;
import frontier.teaching.account.Account;
import frontier.teaching.course.AuditLog;
import frontier.teaching.course.Course;
import frontier.teaching.course.Member;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Students' own deadlines. A team works to the latest that any of its members has. */
public record Extensions(Database database, AuditLog audit) {
    /** Without a closing time of its own, it closes with the class or when it is due, whichever is later, or never. */
    public record Extension(Instant dueAt, @Nullable Instant closesAt) {
        private static Extension of(org.jooq.Record row) {
            return new Extension(row.get(EXTENSION.DUE_AT), row.get(EXTENSION.CLOSES_AT));
        }

        /** The later of each time. A closing time stays unless the other is due after it, since hidden results wait for it. */
        private Extension with(Extension other) {
            Instant due = Terms.later(dueAt, other.dueAt);
            Instant end = Terms.later(end(), other.end());
            return new Extension(due, end.isAfter(due) || (closesAt != null && other.closesAt != null) ? end : null);
        }

        private Instant end() {
            return Objects.requireNonNullElse(closesAt, dueAt);
        }

        public Assignment applyTo(Assignment assignment) {
            return assignment.extended(dueAt, closesAt);
        }
    }

    /** By account, the extension that applies: their own and their teammates' together. */
    public Map<Long, Extension> all(Assignment assignment) {
        return all(database.sql(), assignment);
    }

    private static Map<Long, Extension> all(DSLContext sql, Assignment assignment) {
        Map<Long, Extension> applying = sql.selectFrom(EXTENSION)
                .where(EXTENSION.ASSIGNMENT_ID.eq(assignment.id()))
                .fetchMap(EXTENSION.ACCOUNT_ID, Extension::of);
        if (!applying.isEmpty()) {
            Map<Long, Extension> teams = byTeam(sql, assignment, DSL.noCondition());
            Sharing.members(sql, assignment.id(), Rows.among(TEAM_MEMBER.TEAM, teams.keySet()))
                    .forEach((team, members) ->
                            members.forEach(member -> applying.put(member, requireNonNull(teams.get(team)))));
        }
        return applying;
    }

    /** By team, the extension that applies. */
    public Map<Long, Extension> byTeam(Assignment assignment) {
        return byTeam(database.sql(), assignment, DSL.noCondition());
    }

    private static Map<Long, Extension> byTeam(DSLContext sql, Assignment assignment, Condition which) {
        Map<Long, Extension> applying = new HashMap<>();
        sql.select(EXTENSION.DUE_AT, EXTENSION.CLOSES_AT, TEAM_MEMBER.TEAM)
                .from(EXTENSION)
                .join(TEAM_MEMBER)
                .on(
                        TEAM_MEMBER.ASSIGNMENT_ID.eq(EXTENSION.ASSIGNMENT_ID),
                        TEAM_MEMBER.ACCOUNT_ID.eq(EXTENSION.ACCOUNT_ID))
                .where(EXTENSION.ASSIGNMENT_ID.eq(assignment.id()), which)
                .forEach(row -> applying.merge(row.get(TEAM_MEMBER.TEAM), Extension.of(row), Extension::with));
        return applying;
    }

    /** An assignment on the class's terms, as it is for each account. */
    public LongFunction<Assignment> forStudents(DSLContext sql, Assignment assignment) {
        return ownTerms(sql, assignment);
    }

    private static LongFunction<Assignment> ownTerms(DSLContext sql, Assignment assignment) {
        Map<Long, Extension> extended = all(sql, assignment);
        return account -> Optional.ofNullable(extended.get(account))
                .map(own -> own.applyTo(assignment))
                .orElse(assignment);
    }

    /** The one that a student was given themselves. */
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
        Database.lock(transaction, ASSIGNMENT.ID, assignment.id());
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
        return forStudent(database.sql(), assignment, accountId);
    }

    /** Whether a student can see marks, and so is told when one changes. */
    public static boolean showsMarks(DSLContext sql, Assignment assignment, long accountId, Instant now) {
        return showsMarks(sql, assignment, now).test(accountId);
    }

    /** The same, by account. */
    public static LongPredicate showsMarks(DSLContext sql, Assignment assignment, Instant now) {
        if (!assignment.terms().hasReleasedMarks(now)) {
            return account -> false;
        }
        LongFunction<Assignment> own = ownTerms(sql, assignment);
        return account -> own.apply(account).terms().hasReleasedMarks(now);
    }

    /** Makes a team's extension each member's own, so that it outlasts the team. */
    public static void spread(DSLContext transaction, Assignment assignment, long accountId) {
        Sharing.teamOf(transaction, assignment.id(), accountId)
                .ifPresent(team -> byTeam(transaction, assignment, TEAM_MEMBER.TEAM.eq(team))
                        .values()
                        .forEach(shared -> Sharing.members(transaction, assignment.id(), team).stream()
                                .filter(member ->
                                        !find(transaction, assignment, member).equals(Optional.of(shared)))
                                .forEach(member -> store(transaction, assignment, member, shared))));
    }

    private static Assignment forStudent(DSLContext sql, Assignment assignment, long accountId) {
        return Sharing.teamOf(sql, assignment.id(), accountId)
                .map(team -> Optional.ofNullable(
                        byTeam(sql, assignment, TEAM_MEMBER.TEAM.eq(team)).get(team)))
                .orElseGet(() -> find(sql, assignment, accountId))
                .map(own -> own.applyTo(assignment))
                .orElse(assignment);
    }

    /** Call it before anything that changes when a student sees a hand trace's result. */
    public void noteShownTraces(DSLContext transaction, Assignment assignment) {
        ShownTraces.note(
                transaction,
                assignment.id(),
                forStudents(transaction, assignment),
                audit.clock().instant());
    }

    public void grant(
            Member staff, Assignment assignment, Account student, Extension extension, @Nullable String seen) {
        String until = describeValid(assignment, extension);
        database.durablyRun(transaction -> {
            requireSeen(transaction, assignment, student, Optional.of(extension), seen);
            noteShownTraces(transaction, assignment);
            String was = was(transaction, assignment, student);
            store(transaction, assignment, student.id(), extension);
            audit.record(
                    transaction,
                    staff,
                    assignment.slug() + ": gave " + student.login() + " an extension to " + until + was);
        });
    }

    /**
     * Gives each student of a section an extension, and shortens none that they have.
     *
     * @return how many keep a later time of their own
     */
    public int grant(Member staff, Assignment assignment, String section, List<Account> students, Extension extension) {
        String until = describeValid(assignment, extension);
        return database.durably(transaction -> {
            Database.lock(transaction, ASSIGNMENT.ID, assignment.id());
            noteShownTraces(transaction, assignment);
            int longer = 0;
            for (Account student : students) {
                ExtensionRecord row = transaction
                        .fetchOptional(EXTENSION, of(assignment, student.id()))
                        .orElse(null);
                Extension both = row == null ? extension : Extension.of(row).with(extension);
                longer += both.equals(extension) ? 0 : 1;
                if (row == null) {
                    store(transaction, assignment, student.id(), both);
                    Rows.set(transaction, EXTENSION.FROM_SECTION, true, of(assignment, student.id()));
                } else if (!both.equals(Extension.of(row))) {
                    if (!row.getFromSection()) {
                        row.with(EXTENSION.OWN_DUE_AT, row.getDueAt()).with(EXTENSION.OWN_CLOSES_AT, row.getClosesAt());
                    }
                    row.with(EXTENSION.FROM_SECTION, true)
                            .with(EXTENSION.DUE_AT, both.dueAt)
                            .with(EXTENSION.CLOSES_AT, both.closesAt)
                            .update();
                }
            }
            audit.record(
                    transaction,
                    staff,
                    assignment.slug() + ": gave the " + students.size() + " in section " + section + " an extension to "
                            + until);
            return longer;
        });
    }

    /** Withdraws those that a section was given for some due time, and returns how many there were. Students get their own back. */
    public int withdraw(Member staff, Assignment assignment, String section, List<Account> students, Instant due) {
        return database.durably(transaction -> {
            Database.lock(transaction, ASSIGNMENT.ID, assignment.id());
            List<ExtensionRecord> given = transaction.fetch(
                    EXTENSION,
                    EXTENSION.ASSIGNMENT_ID.eq(assignment.id()),
                    EXTENSION.FROM_SECTION.isTrue(),
                    EXTENSION.DUE_AT.eq(due),
                    Rows.among(
                            EXTENSION.ACCOUNT_ID,
                            students.stream().map(Account::id).toList()));
            for (ExtensionRecord row : given) {
                if (row.getOwnDueAt() == null) {
                    row.delete();
                } else {
                    store(
                            transaction,
                            assignment,
                            row.getAccountId(),
                            new Extension(row.getOwnDueAt(), row.getOwnClosesAt()));
                }
            }
            int count = given.size();
            if (count == 0) {
                throw RefusedException.invalid(
                        "No one in section " + section + " has a section's extension that is due "
                                + staff.course().show(due) + ".");
            }
            audit.record(
                    transaction,
                    staff,
                    assignment.slug() + ": withdrew the extension to "
                            + staff.course().show(due) + " from " + count + " in section " + section);
            return count;
        });
    }

    private static String was(DSLContext sql, Assignment assignment, Account student) {
        return find(sql, assignment, student.id())
                .map(old -> " (it was to " + assignment.course().show(old.dueAt) + ")")
                .orElse("");
    }

    private static String describeValid(Assignment assignment, Extension extension) {
        Course course = assignment.course();
        Terms.requireOrder(extension.dueAt(), extension.closesAt(), "It cannot close before it is due.");
        Instant classDue = assignment.terms().dueAt();
        if (classDue != null && extension.dueAt().isBefore(classDue)) {
            throw RefusedException.invalid(
                    "An extension cannot end before the class's due time, " + course.show(classDue) + ".");
        }
        Instant close = extension.applyTo(assignment).terms().closesAt();
        return course.show(extension.dueAt()) + (close == null ? "" : ", closing " + course.show(close));
    }

    private static void store(DSLContext transaction, Assignment assignment, long accountId, Extension extension) {
        Rows.delete(transaction, EXTENSION, of(assignment, accountId));
        transaction
                .insertInto(EXTENSION)
                .set(EXTENSION.ASSIGNMENT_ID, assignment.id())
                .set(EXTENSION.ACCOUNT_ID, accountId)
                .set(EXTENSION.DUE_AT, extension.dueAt())
                .set(EXTENSION.CLOSES_AT, extension.closesAt())
                .execute();
    }

    public void withdraw(Member staff, Assignment assignment, Account student, @Nullable String seen) {
        database.durablyRun(transaction -> {
            requireSeen(transaction, assignment, student, Optional.empty(), seen);
            String was = was(transaction, assignment, student);
            if (Rows.delete(transaction, EXTENSION, of(assignment, student.id()))) {
                audit.record(
                        transaction, staff, assignment.slug() + ": withdrew the extension of " + student.login() + was);
            }
        });
    }

    private static Condition of(Assignment assignment, long accountId) {
        return EXTENSION.ASSIGNMENT_ID.eq(assignment.id()).and(EXTENSION.ACCOUNT_ID.eq(accountId));
    }
}
