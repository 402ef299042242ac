package frontier.api;

/** A heuristic for graphs. One object serves every instance on a graph. */
public interface GraphHeuristic {
    /** Called once, before any estimate on this graph. */
    default void prepare(Graph graph) {}

    /** Estimates the cost of a cheapest path from one vertex to another. */
    double estimate(int from, int goal);
}
