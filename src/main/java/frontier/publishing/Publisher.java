package frontier.publishing;

import static frontier.database.schema.Tables.ASSIGNMENT;
import static frontier.database.schema.Tables.REGRADE;
import static frontier.database.schema.Tables.SET_VERSION;
import static frontier.database.schema.Tables.SUBMISSION;

import frontier.assignment.Assignments;
import frontier.course.AuditLog;
import frontier.course.Member;
import frontier.database.Database;
import frontier.queue.Jobs;
import frontier.refusal.RefusedException;
import frontier.refusal.Typed;
import frontier.regrade.Regrades;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Publishes verified versions. */
public final class Publisher {
    /**
     * What publishing did.
     *
     * @param first whether the assignment had no version before
     * @param regrade the regrade that puts it in force when applied; null where no one has submitted, so that it is in force
     */
    public record Published(boolean first, @Nullable Long regrade) {}

    private final Database database;
    private final Assignments assignments;
    private final Regrades regrades;
    private final Jobs jobs;
    private final AuditLog audit;

    public Publisher(Database database, Assignments assignments, Regrades regrades, Jobs jobs, AuditLog audit) {
        this.database = database;
        this.assignments = assignments;
        this.regrades = regrades;
        this.jobs = jobs;
        this.audit = audit;
    }

    public Published publish(Member administrator, Version version, String typedReason) {
        String reason = StringUtils.defaultIfEmpty(
                Typed.optionalText("The reason", typedReason), "The problem set was corrected.");
        Published published = database.durably(transaction -> {
            long assignment = version.assignmentId();
            Database.lock(transaction, ASSIGNMENT.ID, assignment);
            if (transaction
                            .update(SET_VERSION)
                            .set(SET_VERSION.STATUS, Version.State.PUBLISHED.name())
                            .where(
                                    SET_VERSION.ID.eq(version.id()),
                                    SET_VERSION.STATUS.in(
                                            Version.State.VERIFIED.name(), Version.State.PUBLISHED.name()))
                            .execute()
                    == 0) {
                throw RefusedException.conflict("Only a version that has passed verification can be published.");
            }
            Long inForce = transaction
                    .fetchSingle(ASSIGNMENT, ASSIGNMENT.ID.eq(assignment))
                    .getVersionInForce();
            if (inForce != null && inForce == version.id()) {
                return new Published(false, null);
            }
            audit.record(transaction, administrator, version.slug() + ": published version " + version.ordinal());
            // An earlier regrade could be undone later, so after one every change of version is a regrade too.
            if (transaction.fetchExists(SUBMISSION, SUBMISSION.ASSIGNMENT_ID.eq(assignment))
                    || transaction.fetchExists(REGRADE, REGRADE.ASSIGNMENT_ID.eq(assignment))) {
                return new Published(
                        false,
                        regrades.changeVersion(
                                transaction,
                                administrator,
                                assignments.lock(transaction, assignment),
                                version.id(),
                                reason));
            }
            transaction
                    .update(ASSIGNMENT)
                    .set(ASSIGNMENT.VERSION_IN_FORCE, version.id())
                    .where(ASSIGNMENT.ID.eq(assignment))
                    .execute();
            return new Published(inForce == null, null);
        });
        jobs.wake();
        return published;
    }
}
