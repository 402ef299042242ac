package frontier.api;

/** Turns a maze into a search problem. */
public interface MazeFormulation {
    /** A problem whose actions are North, South, East and West, each with a cost of 1. */
    Problem<?> formulate(Maze maze);
}
