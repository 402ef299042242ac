package frontier.api;

import java.util.List;

/** Plans Pacman's moves by any method. */
public interface PacmanPlanner {
    /** The moves to make: North, South, East or West. */
    List<String> plan(Maze maze);
}
