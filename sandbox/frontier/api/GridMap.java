package frontier.api;

import java.util.List;

/** A grid, as a heuristic or a router sees it. (0, 0) is the top left. */
public interface GridMap {
    /** The number of columns. */
    int width();

    /** The number of rows. */
    int height();

    /** Whether a cell is on the map and can be stood on. */
    boolean isOpen(Cell cell);

    /** The cost of a diagonal move on plain ground. */
    double diagonalCost();

    /** The moves out of a cell, in a new list that is yours to change. */
    List<Step<Cell>> moves(Cell cell);
}
