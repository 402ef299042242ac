package frontier.api;

/** Turns a sliding puzzle into a search problem. */
public interface PuzzleFormulation {
    /** A problem whose actions move the blank Up, Down, Left or Right, each with a cost of 1. */
    Problem<?> formulate(Board start, Board goal);
}
