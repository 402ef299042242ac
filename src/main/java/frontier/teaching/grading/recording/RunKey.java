package frontier.teaching.grading.recording;

import static frontier.platform.database.schema.Tables.GRADING;

import org.jooq.DSLContext;

/**
 * One visible instance of one task, in the grading that really ran that task.
 *
 * @param index the instance's place among its task's visible ones, from 0
 * @param alone whether the grading ran no other task
 */
record RunKey(long gradingId, long versionId, String taskId, int index, boolean alone) {
    /** A regrade of one task copies the others' results from the grading that it was based on. */
    static RunKey of(DSLContext sql, long gradingId, String taskId, int index) {
        var row = sql.select(GRADING.VERSION_ID, GRADING.ONLY_TASK, GRADING.BASED_ON)
                .from(GRADING)
                .where(GRADING.ID.eq(gradingId))
                .fetchSingle();
        boolean alone = taskId.equals(row.value2());
        return alone || row.value3() == null
                ? new RunKey(gradingId, row.value1(), taskId, index, alone)
                : of(sql, row.value3(), taskId, index);
    }

    RunKey withIndex(int other) {
        return new RunKey(gradingId, versionId, taskId, other, alone);
    }
}
