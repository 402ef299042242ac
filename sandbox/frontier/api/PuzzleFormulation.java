package frontier.api;

/** Turns a sliding puzzle into a search problem. */
public interface PuzzleFormulation {
    /** A problem whose actions move the blank Up, Down, Left or Right. */
    Problem<?> formulate(Board start, Board goal);
}
