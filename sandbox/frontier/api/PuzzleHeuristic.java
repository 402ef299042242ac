package frontier.api;

/** A heuristic for sliding puzzles. One object serves every instance with the same goal. */
public interface PuzzleHeuristic {
    /** Called once, before any estimate for this goal. */
    default void prepare(Board goal) {}

    /** Estimates the number of moves from a position to the goal. */
    double estimate(Board state, Board goal);
}
