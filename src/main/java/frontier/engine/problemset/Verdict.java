package frontier.engine.problemset;

/** The outcome of an instance or a task. */
public enum Verdict {
    ACCEPTED(1),
    WRONG_ANSWER(0),
    SUBOPTIMAL(0),
    OUT_OF_ORDER(0),
    STOPPED_EARLY(0),
    TOO_MANY_EXPANSIONS(0.5),
    /** The search is right, but its data structures are slower than its task allows. */
    TOO_MANY_STEPS(0.5),
    INADMISSIBLE(0),
    INCONSISTENT(0),
    TRIVIAL(0),
    /** A contest's heuristic gave one state two values. */
    STATEFUL(0),
    NOT_SUBMITTED(0),
    COMPILE_ERROR(0),
    FORBIDDEN(0),
    EXCEPTION(0),
    OVER_BUDGET(0),
    OUT_OF_MEMORY(0),
    /** Passed over, because earlier instances of the task kept ending their JVM. */
    NOT_RUN(0);

    private final double share;

    Verdict(double share) {
        this.share = share;
    }

    /** The share of a task's points that this verdict earns, unless the task says otherwise. */
    public double share() {
        return share;
    }

    /** Whether an instance with it was run, and not accepted. */
    public boolean isFailure() {
        return this != ACCEPTED && this != NOT_RUN;
    }
}
