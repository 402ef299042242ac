package frontier.teaching.assignment;

import static frontier.platform.database.schema.Tables.HAND_TRACE;
import static frontier.platform.database.schema.Tables.WORKSHEET;

import frontier.platform.database.Rows;
import java.time.Instant;
import java.util.List;
import java.util.function.LongFunction;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** New terms or an extension can hide a hand trace's result again, but its author has been told their mistake. */
final class ShownTraces {
    private ShownTraces() {}

    /** Call it before such a change. {@code own} gives the assignment as it is for each account. */
    static void note(DSLContext transaction, long assignmentId, LongFunction<Assignment> own, Instant now) {
        List<Long> shown = transaction
                .select(WORKSHEET.ID, WORKSHEET.ACCOUNT_ID)
                .from(WORKSHEET)
                .where(WORKSHEET.ASSIGNMENT_ID.eq(assignmentId), WORKSHEET.RESULT_SHOWN.isFalse())
                .and(WORKSHEET.ID.in(DSL.select(HAND_TRACE.WORKSHEET_ID).from(HAND_TRACE)))
                .fetch()
                .stream()
                .filter(row -> own.apply(row.get(WORKSHEET.ACCOUNT_ID)).terms().hasReleasedMarks(now))
                .map(row -> row.get(WORKSHEET.ID))
                .toList();
        transaction
                .update(WORKSHEET)
                .set(WORKSHEET.RESULT_SHOWN, true)
                .where(Rows.among(WORKSHEET.ID, shown))
                .execute();
    }
}
