package frontier.domains.mesh;

import frontier.space.Plane;

/** The named heuristics of a mesh. */
public enum MeshEstimate {
    ZERO,
    EUCLIDEAN;

    public double between(WaypointGraph graph, int from, int to) {
        return this == ZERO ? 0 : Plane.distance(graph.point(from), graph.point(to));
    }
}
