package frontier.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a solver found: a path, the cost of one, or that there is none. */
public sealed interface Answer<S> {
    /** A path, as its states from the start to a goal, both included. If the start is a goal, it is that one state. */
    static <S> Answer<S> path(List<S> startToGoal) {
        return new Route<>(Collections.unmodifiableList(new ArrayList<>(startToGoal)));
    }

    /** The cost of a cheapest path, without the path. Infinity and -1 mean the same as {@link #none()}. */
    static <S> Answer<S> cost(double cost) {
        return cost == Double.POSITIVE_INFINITY || cost == -1 ? none() : new Cost<>(cost);
    }

    /** No goal can be reached. */
    static <S> Answer<S> none() {
        return new None<>();
    }

    /** What {@link #path} returns. */
    record Route<S>(List<S> states) implements Answer<S> {}

    /** What {@link #cost} returns. */
    record Cost<S>(double value) implements Answer<S> {}

    /** What {@link #none} returns. */
    record None<S>() implements Answer<S> {}
}
