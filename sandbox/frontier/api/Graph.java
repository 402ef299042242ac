package frontier.api;

import java.util.List;

/** A directed graph, as a heuristic sees it. Its vertices are numbered from 0. */
public interface Graph {
    /** The number of vertices. */
    int size();

    /** Where a vertex lies. In a graph without coordinates, every vertex is at (0, 0). */
    Point point(int vertex);

    /** The moves out of a vertex, in a new list that is yours to change. Several may lead to the same vertex. */
    List<Step<Integer>> moves(int vertex);
}
