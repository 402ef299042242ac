package frontier.teaching.regrade;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.REGRADE;
import static frontier.platform.database.schema.Tables.REGRADE_ITEM;

import frontier.platform.database.schema.tables.records.RegradeRecord;
import frontier.teaching.account.Account;
import frontier.teaching.account.Accounts;
import frontier.teaching.course.Member;
import frontier.teaching.grading.Status;
import java.time.Instant;
import java.util.Locale;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * A regrade as it stands.
 *
 * @param covers which submissions it takes, in words
 * @param startedBy null only if the audit log of schema 1 did not say
 * @param done how many of its {@code total} gradings are over, the {@code parked} ones included. One is not over until the
 *     grading that it replaces is.
 */
public record Regrade(
        long id,
        long assignmentId,
        long fromVersion,
        long toVersion,
        String covers,
        String reason,
        State state,
        Instant createdAt,
        @Nullable Account startedBy,
        int total,
        int done,
        int parked) {
    /** Only the last three are stored as such. The first two are both stored as open. */
    public enum State {
        RUNNING,
        READY,
        APPLIED,
        CANCELLED,
        UNDONE;

        /** As the HTTP API writes it. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static final String OPEN = "OPEN";

    public boolean isOpen() {
        return state == State.RUNNING || state == State.READY;
    }

    public boolean changesVersion() {
        return fromVersion != toVersion;
    }

    /** Whether someone may apply or undo it. Only administrators choose the version in force. */
    public boolean mayBeSwitchedBy(Member staff) {
        return staff.isAdministrator() || !changesVersion();
    }

    static Regrade read(DSLContext sql, long id) {
        RegradeRecord row = sql.fetchSingle(REGRADE, REGRADE.ID.eq(id));
        var old = GRADING.as("old_one");
        Field<Integer> all = DSL.count().as("total");
        Condition oldIsToCome = old.STATUS.in(Status.UNDER_WAY).or(old.STATUS.eq(Status.WAITING.name()));
        Field<Integer> unfinished = DSL.count()
                .filterWhere(oldIsToCome.or(GRADING.STATUS.in(Status.UNDER_WAY)))
                .as("unfinished");
        Field<Integer> parked =
                DSL.count().filterWhere(GRADING.STATUS.eq(Status.PARKED.name())).as("parked");
        var counts = sql.select(all, unfinished, parked)
                .from(REGRADE_ITEM)
                .join(GRADING)
                .on(GRADING.ID.eq(REGRADE_ITEM.NEW_GRADING))
                .join(old)
                .on(old.ID.eq(REGRADE_ITEM.OLD_GRADING))
                .where(REGRADE_ITEM.REGRADE_ID.eq(id))
                .fetchSingle();
        int total = counts.get(all);
        int left = counts.get(unfinished);

        return new Regrade(
                id,
                row.getAssignmentId(),
                row.getFromVersion(),
                row.getToVersion(),
                row.getCovers(),
                row.getReason(),
                row.getStatus().equals(OPEN)
                        ? (left > 0 ? State.RUNNING : State.READY)
                        : State.valueOf(row.getStatus()),
                row.getCreatedAt(),
                sql.fetchOptional(ACCOUNT, ACCOUNT.ID.eq(row.getStartedBy()))
                        .map(Accounts::account)
                        .orElse(null),
                total,
                total - left,
                counts.get(parked));
    }
}
