package frontier.api;

/** Turns a maze into a search problem. */
public interface MazeFormulation {
    /** A problem whose actions are North, South, East and West. */
    Problem<?> formulate(Maze maze);
}
