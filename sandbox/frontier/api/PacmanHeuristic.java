package frontier.api;

import java.util.List;

/** A heuristic for Pacman. One object serves one maze. */
public interface PacmanHeuristic {
    /** Called once, before any estimate in this maze. */
    default void prepare(Maze maze) {}

    /** Estimates the cost of visiting every cell of {@code food} from a position. */
    double estimate(Cell position, List<Cell> food);
}
