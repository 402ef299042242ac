package frontier.api;

/** A heuristic for grids. One object serves every instance on a map. */
public interface GridHeuristic {
    /** Called once, before any estimate on this map. */
    default void prepare(GridMap map) {}

    /** Estimates the cost of a cheapest path between two cells. */
    double estimate(Cell from, Cell goal);
}
