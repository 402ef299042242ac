package frontier.teaching.grading;

import static frontier.platform.database.schema.Tables.GRADING;

import org.jooq.Condition;

/**
 * The two jobs of a grading. A student's result is complete after the first, so nothing that they can see or time depends on
 * what their code does in the second.
 */
public enum Stage {
    VISIBLE,
    HIDDEN;

    /** On the table of gradings: those that are in this stage or, for the last, past it. */
    public Condition reached() {
        return this == VISIBLE ? GRADING.VISIBLE_SCORE.isNull() : GRADING.VISIBLE_SCORE.isNotNull();
    }

    /** On the table of gradings: those that have a job for this stage. */
    public Condition underWay() {
        return reached().and(GRADING.STATUS.in(Status.UNDER_WAY));
    }

    Condition underWay(long gradingId) {
        return GRADING.ID.eq(gradingId).and(underWay());
    }
}
