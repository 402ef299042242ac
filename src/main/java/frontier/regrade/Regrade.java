package frontier.regrade;

import static frontier.database.schema.Tables.GRADING;
import static frontier.database.schema.Tables.REGRADE;
import static frontier.database.schema.Tables.REGRADE_ITEM;

import frontier.database.schema.tables.records.RegradeRecord;
import frontier.grading.Status;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/**
 * A regrade as it stands.
 *
 * @param covers which submissions it takes, in words
 * @param done how many of its {@code total} gradings are over, the {@code parked} ones included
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

    static Regrade read(DSLContext sql, long id) {
        RegradeRecord row = sql.fetchSingle(REGRADE, REGRADE.ID.eq(id));
        Map<String, Integer> counts = sql.select(GRADING.STATUS, DSL.count())
                .from(REGRADE_ITEM)
                .join(GRADING)
                .on(GRADING.ID.eq(REGRADE_ITEM.NEW_GRADING))
                .where(REGRADE_ITEM.REGRADE_ID.eq(id))
                .groupBy(GRADING.STATUS)
                .fetchMap(GRADING.STATUS, DSL.count());
        int total = counts.values().stream().mapToInt(count -> count).sum();
        int left = Status.UNDER_WAY.stream()
                .mapToInt(status -> counts.getOrDefault(status, 0))
                .sum();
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
                total,
                total - left,
                counts.getOrDefault(Status.PARKED.name(), 0));
    }
}
