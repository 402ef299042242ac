package frontier.domains.mesh;

import frontier.api.Point;
import frontier.space.Definition;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.function.Predicate;

/** The problem of getting across a mesh. The start and the goal are the graph's two ends, unless the oracle was asked about others. */
public record MeshSpace(WaypointGraph graph, int start, int goal, MeshEstimate heuristic) implements Space, Definition {
    public static MeshSpace between(NavigationMesh mesh, Point start, Point goal, MeshEstimate heuristic) {
        WaypointGraph graph = WaypointGraph.of(mesh, start, goal);
        return new MeshSpace(graph, graph.firstEnd(), graph.lastEnd(), heuristic);
    }

    @Override
    public MeshRules rules() {
        return new MeshRules();
    }

    @Override
    public NavigationMesh setting() {
        return graph.mesh();
    }

    @Override
    public long heapBytes(Predicate<Object> isNew) {
        return 300 + (isNew.test(setting()) ? setting().heapBytes() : 0);
    }

    @Override
    public Space open() {
        return this;
    }

    @Override
    public int size() {
        return graph.size();
    }

    @Override
    public boolean isGoal(int state) {
        return state == goal;
    }

    @Override
    public boolean actionsNameStates() {
        return true;
    }

    @Override
    public void expand(Side side, int state, Moves out) {
        graph.expand(side, state, out);
    }

    @Override
    public double leastStepCost() {
        return graph.leastCost();
    }

    @Override
    public double estimate(Side side, int state) {
        return heuristic.between(graph, state, root(side.other()));
    }

    @Override
    public String describe(int state) {
        return graph.describe(state);
    }
}
