package frontier.testing;

import frontier.catalog.tasks.trace.DrawnGraph;
import frontier.catalog.tasks.trace.HandStep;
import frontier.catalog.tasks.trace.HandTrace;
import frontier.catalog.tasks.trace.Worksheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Works a hand trace as a textbook does, with none of the judge's code.
 *
 * @param revisits whether a depth-first search pushes an open state again, and another reopens a closed one
 */
public record HandSolver(HandTrace question, DrawnGraph graph, boolean revisits) {
    private static final Map<HandTrace, Double> WEIGHTS =
            Map.of(HandTrace.WASTAR_1_5, 1.5, HandTrace.WASTAR_2, 2.0, HandTrace.WASTAR_3, 3.0);

    /** Every trace that ends by taking the goal in its turn, one for each order of ties. */
    public static List<List<HandStep>> traces(Worksheet sheet) {
        return new HandSolver(sheet.question(), sheet.graph(), true).traces();
    }

    public List<List<HandStep>> traces() {
        return from(Map.of(0, 0.0), Set.of(0), List.of()).toList();
    }

    /** The same steps, but for one number that is too high by 1. */
    public static List<HandStep> miscounting(List<HandStep> steps, int step, int entry, int term) {
        List<HandStep.Entry> entries = new ArrayList<>(steps.get(step).entries());
        List<Double> values = new ArrayList<>(entries.get(entry).values());
        values.set(term, values.get(term) + 1);
        entries.set(entry, new HandStep.Entry(entries.get(entry).state(), values));
        return replacing(steps, step, new HandStep(steps.get(step).state(), entries));
    }

    public static List<HandStep> replacing(List<HandStep> steps, int place, HandStep step) {
        List<HandStep> changed = new ArrayList<>(steps);
        changed.set(place, step);
        return changed;
    }

    /** For a depth-first search, g is minus the number of the step that pushed the state. */
    private Stream<List<HandStep>> from(Map<Integer, Double> g, Set<Integer> open, List<HandStep> done) {
        double least = Collections.min(open.stream()
                .map(state -> key(state, g.getOrDefault(state, 0.0)))
                .toList());
        return open.stream()
                .sorted()
                .filter(state -> key(state, g.getOrDefault(state, 0.0)) == least)
                .flatMap(state -> take(state, new HashMap<>(g), new HashSet<>(open), new ArrayList<>(done)));
    }

    private Stream<List<HandStep>> take(int state, Map<Integer, Double> g, Set<Integer> open, List<HandStep> done) {
        List<HandStep.Entry> entries = new ArrayList<>();
        done.add(new HandStep(name(state), entries));
        if (name(state).equals("G")) {
            return Stream.of(done);
        }
        open.remove(state);
        for (DrawnGraph.Edge edge : graph.edges()) {
            if (edge.one() != state && edge.other() != state) {
                continue;
            }
            int child = edge.one() + edge.other() - state;
            boolean stack = question == HandTrace.DFS;
            double cost =
                    stack ? -done.size() : g.getOrDefault(state, 0.0) + (question == HandTrace.BFS ? 1 : edge.cost());
            boolean movable = stack ? revisits && open.contains(child) : revisits || open.contains(child);
            if (!g.containsKey(child) || (movable && cost < g.getOrDefault(child, 0.0))) {
                g.put(child, cost);
                open.add(child);
                entries.add(new HandStep.Entry(name(child), values(child, cost)));
            }
        }
        return from(g, open, done);
    }

    private double key(int state, double g) {
        List<Double> values = values(state, g);
        return values.isEmpty() ? g : values.get(values.size() - 1);
    }

    private List<Double> values(int state, double g) {
        double h = graph.states().get(state).h();
        return switch (question) {
            case DFS -> List.of();
            case BFS, UCS -> List.of(g);
            case GREEDY -> List.of(g, h);
            default -> List.of(g, h, g + WEIGHTS.getOrDefault(question, 1.0) * h);
        };
    }

    private String name(int state) {
        return graph.states().get(state).name();
    }
}
