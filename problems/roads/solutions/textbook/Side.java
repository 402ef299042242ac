import frontier.api.Heuristic;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** What A* knows from one end. A state is queued again when its g falls, and the old entry is dropped when it comes up. */
class Side<S> {
    private record Entry<S>(S state, double g, double f) {}

    private final Map<S, Double> g = new HashMap<>();
    private final Map<S, S> parents = new HashMap<>();
    private final PriorityQueue<Entry<S>> open = new PriorityQueue<>((a, b) -> Double.compare(a.f, b.f));
    private final Heuristic<S> heuristic;

    Side(S root, Heuristic<S> heuristic) {
        this.heuristic = heuristic;
        g.put(root, 0.0);
        open.add(new Entry<>(root, 0, heuristic.estimate(root)));
    }

    double g(S state) {
        return g.getOrDefault(state, Double.POSITIVE_INFINITY);
    }

    /** Infinity once OPEN is empty. */
    double leastF() {
        while (!open.isEmpty() && open.peek().g > g(open.peek().state)) {
            open.remove();
        }
        return open.isEmpty() ? Double.POSITIVE_INFINITY : open.peek().f;
    }

    /** Takes the state whose f leastF has just given. */
    S take() {
        return open.remove().state;
    }

    void relax(S parent, Step<S> step) {
        double cost = g(parent) + step.cost();
        if (cost < g(step.state())) {
            g.put(step.state(), cost);
            parents.put(step.state(), parent);
            open.add(new Entry<>(step.state(), cost, cost + heuristic.estimate(step.state())));
        }
    }

    /** From a state back to this side's root. */
    List<S> wayBack(S state) {
        List<S> way = new ArrayList<>();
        for (S at = state; at != null; at = parents.get(at)) {
            way.add(at);
        }
        return way;
    }
}
