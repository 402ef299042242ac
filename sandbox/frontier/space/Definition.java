package frontier.space;

import java.io.Serializable;

/** An immutable problem, from which any number of searches can be started. */
public sealed interface Definition extends Serializable
        permits GridSpace, GraphSpace, PacmanDefinition, PuzzleDefinition {
    /** A space for one search, on one thread. */
    Space open();

    /** What a heuristic is prepared for: the map, maze or goal. Instances with equal ones share a heuristic. */
    Object setting();
}
