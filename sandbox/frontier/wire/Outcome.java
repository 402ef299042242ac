package frontier.wire;

import java.util.List;

/** How a run on one instance ended. */
public sealed interface Outcome {
    /** The solver returned a path. A step that is no state of the problem is {@link Space#NO_STATE}. */
    record Route(List<Integer> states) implements Outcome {}

    /** The solver returned a bare cost. */
    record Cost(double value) implements Outcome {}

    /** The solver said that there is no path. */
    record NoPath() implements Outcome {}

    /** The solver gave no answer. The detail is written for its author. */
    record Failed(Cause cause, String detail) implements Outcome {
        public static Failed tooManyStates() {
            return new Failed(
                    Cause.OUT_OF_MEMORY,
                    "The search met more states than fit in memory. Does it use the heuristic, and remember the states that it has expanded?");
        }
    }

    /** Why there is no answer. */
    enum Cause {
        UNUSABLE_ANSWER(false),
        THREW(false),
        FOREIGN_STATE(true),
        /** The detail is only where the code was. */
        OUT_OF_STEPS(true),
        OVER_BUDGET(true),
        OUT_OF_MEMORY(true),
        /** The guard's limit on call depth was passed. */
        TOO_DEEP(true),
        /** The real stack overflowed first. */
        OUT_OF_STACK(true),
        FORBIDDEN(true),
        /** The code reached a class or member that neither the upload nor this Java has. */
        MISSING(true),
        /** The runner's copy of a set's own domain broke a rule. */
        IN_DOMAIN(true),
        /** The process ended by itself. */
        CRASHED(true),
        /** The process used up its processor time. */
        TIMED_OUT(true);

        private final boolean endsRunner;

        Cause(boolean endsRunner) {
            this.endsRunner = endsRunner;
        }

        /** Whether the runner is gone afterwards. It never returns to code that has broken a rule. */
        public boolean endsRunner() {
            return endsRunner;
        }
    }
}
