package frontier.engine.judge;

/**
 * What a task's visible instances hand on to its hidden ones. It is stored between the two stages.
 *
 * @param strikes how much its runs have had to be stopped
 * @param outOfTime whether it has reached its cap on processor time
 * @param anyNonZero whether a heuristic has given a value other than 0, or above the one that it must dominate
 */
public record TaskState(int strikes, long cpuMillis, boolean outOfTime, boolean anyNonZero) {
    static final TaskState FRESH = new TaskState(0, 0, false, false);
}
