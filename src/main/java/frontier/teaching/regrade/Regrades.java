package frontier.teaching.regrade;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.REGRADE;
import static frontier.platform.database.schema.Tables.REGRADE_ITEM;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import frontier.common.RefusedException;
import frontier.common.UserInput;
import frontier.platform.database.Batch;
import frontier.platform.database.Database;
import frontier.platform.database.Rows;
import frontier.platform.database.StoredJson;
import frontier.platform.database.schema.tables.records.RegradeRecord;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.course.AuditLog;
import frontier.teaching.course.Member;
import frontier.teaching.grading.GradingQueue;
import frontier.teaching.grading.Stage;
import frontier.teaching.grading.Status;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Starts, applies, cancels and undoes regrades. An assignment has at most one open. Asking twice does it once. */
public record Regrades(
        Database database,
        Assignments assignments,
        SetVersions versions,
        GradingQueue queue,
        Previews previews,
        RegradeSwitch regradeSwitch,
        AuditLog audit,
        Clock clock) {
    /** {@code isNew} is false where one was open already, and is given instead. */
    public record Started(long id, boolean isNew) {}

    /** Starts grading again on the version in force. Submissions that have not been run yet are left to their turn. */
    public Started start(Member staff, Assignment assignment, Scope scope, String typedReason) {
        String reason = StringUtils.defaultIfEmpty(
                UserInput.optionalText("The reason", typedReason), "Staff ran the judge again.");
        Started started = database.durably(transaction -> {
            Assignment now = assignments.lock(transaction, assignment.id());
            return open(transaction, now.id())
                    .map(id -> new Started(id, false))
                    .orElseGet(
                            () -> new Started(create(transaction, staff, now, now.versionId(), scope, reason), true));
        });
        queue.wake();
        return started;
    }

    /**
     * Starts grading everything on another version, in place of any regrade that is open. The transaction must hold the
     * assignment's lock, and the caller must wake the queue after it.
     */
    public long changeVersion(
            DSLContext transaction, Member staff, Assignment assignment, long version, String reason) {
        Optional<Regrade> open = open(transaction, assignment.id()).map(id -> Regrade.read(transaction, id));
        if (open.isPresent() && open.get().toVersion() == version) {
            return open.get().id();
        }
        open.ifPresent(regrade -> cancel(transaction, staff, assignment, regrade));
        return create(transaction, staff, assignment, version, Scope.EVERYTHING, reason);
    }

    /**
     * Puts in force a version that has the tasks of the one in force, and grades nothing again. An open regrade to a third
     * version is cancelled, as by any publishing. The transaction must hold the assignment's lock.
     *
     * @param news what to tell the students if the statement differs; empty for nothing
     */
    public void carryOver(DSLContext transaction, Member staff, Assignment assignment, long version, String news) {
        open(transaction, assignment.id())
                .map(id -> Regrade.read(transaction, id))
                .filter(Regrade::changesVersion)
                .ifPresent(regrade -> cancel(transaction, staff, assignment, regrade));
        regradeSwitch.carryOver(transaction, assignment, version);
        String statement = versions.set(version).statement();
        if (!news.isEmpty()
                && !statement.equals(versions.set(assignment.versionId()).statement())) {
            regradeSwitch.tellOfStatement(transaction, assignment, news);
        }
    }

    private long create(
            DSLContext transaction, Member staff, Assignment assignment, long version, Scope scope, String reason) {
        if (scope.verdict() != null) {
            requireEveryVerdict(transaction, assignment, new Scope(scope.submission(), scope.student(), null, null));
        }
        Map<Long, Long> chosen = transaction
                .select(SUBMISSION.ID, GRADING.ID)
                .from(GradingQueue.IN_FORCE)
                .where(SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()), scope.condition(transaction, assignment))
                .and(version == assignment.versionId() ? Stage.HIDDEN.reached() : DSL.noCondition())
                .orderBy(SUBMISSION.ID)
                .fetchMap(SUBMISSION.ID, GRADING.ID);
        if (chosen.isEmpty() && !scope.equals(Scope.EVERYTHING)) {
            throw RefusedException.invalid("No graded submission fits: " + scope.describe() + ".");
        }
        RegradeRecord regrade = transaction
                .newRecord(REGRADE)
                .with(REGRADE.ASSIGNMENT_ID, assignment.id())
                .with(REGRADE.FROM_VERSION, assignment.versionId())
                .with(REGRADE.TO_VERSION, version)
                .with(REGRADE.COVERS, scope.describe())
                .with(REGRADE.REASON, reason)
                .with(REGRADE.STATUS, Regrade.OPEN)
                .with(REGRADE.STARTED_BY, staff.account().id())
                .with(REGRADE.CREATED_AT, clock.instant());
        regrade.insert();
        Map<Long, Long> fresh = queue.addReruns(transaction, chosen, version, scope.task());
        Batch items = items(transaction);
        chosen.forEach((submission, old) -> items.add(regrade.getId(), submission, old, fresh.get(submission)));
        items.flush();
        String action = ": started regrade " + regrade.getId() + " of " + scope.describe() + ": " + reason;
        audit.record(transaction, staff, assignment.slug() + action);
        return regrade.getId();
    }

    private static void requireEveryVerdict(DSLContext transaction, Assignment assignment, Scope scope) {
        int waiting = transaction.fetchCount(
                GradingQueue.IN_FORCE,
                SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()),
                scope.condition(transaction, assignment),
                Stage.HIDDEN.underWay());
        if (waiting > 0) {
            throw RefusedException.conflict(
                    "The hidden instances of " + waiting + " of these submissions have not run yet, so their"
                            + " verdicts are not known. Try again once they have, or leave out the verdict.");
        }
    }

    /** Each row is a regrade, a submission, its old grading and its new one. */
    static Batch items(DSLContext transaction) {
        return Batch.inserting(
                transaction,
                REGRADE_ITEM,
                REGRADE_ITEM.REGRADE_ID,
                REGRADE_ITEM.SUBMISSION_ID,
                REGRADE_ITEM.OLD_GRADING,
                REGRADE_ITEM.NEW_GRADING);
    }

    /** Puts all of a regrade in force, in one transaction. */
    public void apply(Member staff, long id) {
        change(id, Regrade.State.APPLIED, (transaction, assignment, regrade) -> {
            requireRight(staff, regrade);
            require(regrade, Regrade.State.READY, "applied");
            RegradeImpact impact = previews.of(transaction, assignment, regrade);
            regradeSwitch.apply(transaction, assignment, regrade);
            Rows.set(transaction, REGRADE.OUTCOME, StoredJson.write(impact), REGRADE.ID.eq(id));
            conclude(transaction, staff, assignment, regrade, Regrade.State.APPLIED);
        });
    }

    public void cancel(Member staff, long id) {
        change(id, Regrade.State.CANCELLED, (transaction, assignment, regrade) -> {
            if (!regrade.isOpen()) {
                require(regrade, Regrade.State.READY, "cancelled");
            }
            cancel(transaction, staff, assignment, regrade);
        });
    }

    private void cancel(DSLContext transaction, Member staff, Assignment assignment, Regrade regrade) {
        cancelUnfinished(transaction, regrade.id());
        conclude(transaction, staff, assignment, regrade, Regrade.State.CANCELLED);
    }

    static void cancelUnfinished(DSLContext transaction, long regrade) {
        Condition unfinished = GRADING.STATUS.ne(Status.GRADED.name());
        Rows.set(transaction, GRADING.STATUS, Status.CANCELLED.name(), isNewIn(regrade), unfinished);
    }

    /** On the table of gradings: those that a regrade made. */
    static Condition isNewIn(long regrade) {
        return GRADING.ID.in(
                DSL.select(REGRADE_ITEM.NEW_GRADING).from(REGRADE_ITEM).where(REGRADE_ITEM.REGRADE_ID.eq(regrade)));
    }

    /** Puts back the version and the gradings that a regrade replaced. Later regrades must be out of the way. */
    public void undo(Member staff, long id) {
        change(id, Regrade.State.UNDONE, (transaction, assignment, regrade) -> {
            requireRight(staff, regrade);
            require(regrade, Regrade.State.APPLIED, "undone");
            transaction
                    .select(REGRADE.ID, REGRADE.STATUS)
                    .from(REGRADE)
                    .where(REGRADE.ASSIGNMENT_ID.eq(assignment.id()), REGRADE.ID.gt(id))
                    .and(REGRADE.STATUS.in(Regrade.OPEN, Regrade.State.APPLIED.name()))
                    .orderBy(REGRADE.ID.desc())
                    .limit(1)
                    .forEach(later -> {
                        throw RefusedException.conflict("Regrade " + later.get(REGRADE.ID) + " builds on this one. "
                                + (later.get(REGRADE.STATUS).equals(Regrade.OPEN) ? "Cancel" : "Undo") + " it first.");
                    });
            regradeSwitch.undo(transaction, assignment, regrade);
            conclude(transaction, staff, assignment, regrade, Regrade.State.UNDONE);
        });
    }

    private interface Step {
        void take(DSLContext transaction, Assignment assignment, Regrade regrade);
    }

    private void change(long id, Regrade.State goal, Step step) {
        Regrade before = get(id);
        // Reading a set is slow, and uploads wait while the lock is held.
        versions.set(before.fromVersion());
        versions.set(before.toVersion());
        database.durablyRun(transaction -> {
            Assignment assignment = assignments.lock(transaction, before.assignmentId());
            Regrade regrade = Regrade.read(transaction, id);
            if (regrade.state() != goal) {
                step.take(transaction, assignment, regrade);
            }
        });
        queue.wake();
    }

    private static void requireRight(Member staff, Regrade regrade) {
        if (!regrade.mayBeSwitchedBy(staff)) {
            throw RefusedException.notAllowed(
                    "This regrade changes the version of the problem set, so only an administrator can apply or undo it.");
        }
    }

    private static void require(Regrade regrade, Regrade.State needed, String done) {
        if (regrade.state() != needed) {
            throw RefusedException.conflict(
                    "This regrade is " + regrade.state().word() + ", so it cannot be " + done + ".");
        }
    }

    private void conclude(
            DSLContext transaction, Member staff, Assignment assignment, Regrade regrade, Regrade.State state) {
        Rows.set(transaction, REGRADE.STATUS, state.name(), REGRADE.ID.eq(regrade.id()));
        String done = state == Regrade.State.UNDONE ? "undid" : state.word();
        audit.record(transaction, staff, assignment.slug() + ": " + done + " regrade " + regrade.id());
    }

    /** The id of an assignment's open regrade. */
    public static Optional<Long> open(DSLContext sql, long assignmentId) {
        return sql.select(REGRADE.ID)
                .from(REGRADE)
                .where(REGRADE.ASSIGNMENT_ID.eq(assignmentId), REGRADE.STATUS.eq(Regrade.OPEN))
                .fetchOptional(REGRADE.ID);
    }

    public Regrade get(long id) {
        return Regrade.read(database.sql(), id);
    }

    /** What an open regrade would change so far, or what an applied one did. A cancelled one changed nothing. */
    public RegradeImpact impact(Regrade regrade) {
        if (regrade.isOpen()) {
            return previews.of(database.sql(), assignments.get(regrade.assignmentId()), regrade);
        }
        byte[] stored = database.sql().fetchValue(REGRADE.OUTCOME, REGRADE.ID.eq(regrade.id()));
        return stored == null
                ? new RegradeImpact(List.of(), List.of(), 0, List.of(), null)
                : StoredJson.read(stored, RegradeImpact.class);
    }

    public Moves moves(Regrade regrade) {
        return Moves.of(database.sql(), regrade);
    }

    /** Newest first. */
    public List<Regrade> all(Assignment assignment) {
        List<Long> ids = database.sql().fetchValues(REGRADE.ID, REGRADE.ASSIGNMENT_ID.eq(assignment.id()));
        return ids.stream().sorted(Comparator.reverseOrder()).map(this::get).toList();
    }

    /** The course that a regrade belongs to. */
    public Optional<Long> courseOf(long id) {
        Field<Long> course = REGRADE.assignment().COURSE_ID;
        return database.sql()
                .select(course)
                .from(REGRADE)
                .where(REGRADE.ID.eq(id))
                .fetchOptional(course);
    }
}
