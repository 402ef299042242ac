package frontier.api;

import java.util.List;

/** A problem with one goal, which can be searched from both ends. */
public interface TwoWayProblem<S> extends Problem<S> {
    /** The only goal. It may equal the start. */
    S goal();

    /**
     * The moves into a state, in a new list that is yours to change. Each call counts as one expansion. Moves may be
     * one-way, or cost more in one direction, so this is not the same as {@link #successors}.
     */
    List<Step<S>> predecessors(S state);

    /** No move costs less than this: the epsilon of MM's full stopping rule. */
    default double leastStepCost() {
        return 0;
    }
}
