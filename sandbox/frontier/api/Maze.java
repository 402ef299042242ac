package frontier.api;

import java.util.List;

/** A Pacman layout. (0, 0) is the bottom left. */
public interface Maze {
    /** The number of columns. */
    int width();

    /** The number of rows. */
    int height();

    /** Whether a cell is a wall. */
    boolean isWall(Cell cell);

    /** Where Pacman begins. */
    Cell start();

    /** The dots to eat or, in a corners problem, the corners to visit. */
    List<Cell> food();
}
