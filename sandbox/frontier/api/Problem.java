package frontier.api;

import java.util.List;

/**
 * A search problem. Its states are opaque: they have {@code equals}, {@code hashCode} and a readable {@code toString},
 * and belong to this problem alone.
 */
public interface Problem<S> {
    /** The state that every path begins at. It may be a goal. */
    S start();

    /** Whether a path may end at this state. */
    boolean isGoal(S state);

    /** The moves out of a state, in a new list that is yours to change. Each call counts as one expansion. */
    List<Step<S>> successors(S state);
}
