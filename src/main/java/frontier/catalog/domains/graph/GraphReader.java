package frontier.catalog.domains.graph;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.Spelling;
import frontier.domains.graph.GraphSpace;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import frontier.search.CostTable;
import frontier.search.Costs;
import frontier.search.Distances;
import frontier.space.Side;
import frontier.space.Space;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Reads one {@code graph:} entry of a set's instances. */
final class GraphReader {
    static final List<String> KEYS = EntryContext.keys("graph");
    private static final List<String> GRAPH_KEYS = List.of("start", "goals", "edges", "toGoal", "toStart");
    private static final String NAME = "\\S{1,60}";
    private static final double MOST_COST = 1e12;

    private final Map<String, Integer> states = new LinkedHashMap<>();

    private GraphReader() {}

    static List<Instance> read(YamlValue entry, EntryContext context) {
        Algorithm algorithm = context.rules().search().orElseThrow().algorithm();
        YamlFields fields = entry.fields("a graph instance", KEYS);
        // A task's heuristic may be one for its grids, which leaves a graph its table.
        boolean zero = fields.optional("heuristic")
                .map(name -> name.oneOf(List.of("table", "zero")))
                .or(() -> context.task().optional("heuristic").map(YamlValue::text))
                .filter("zero"::equalsIgnoreCase)
                .isPresent();
        YamlFields graph = fields.required("graph").fields("a graph", GRAPH_KEYS);
        GraphSpace space = new GraphReader().space(graph, zero);
        if (algorithm.isTwoWay() && space.goal() == Space.NO_STATE) {
            throw graph.required("goals")
                    .error(algorithm.title() + " searches back from the goal, so it needs just one.");
        }
        if (algorithm.trustsHeuristic()) {
            requireAdmissible(space, Side.FORWARD, graph, "toGoal");
        }
        if (algorithm.isTwoWay()) {
            requireAdmissible(space, Side.BACKWARD, graph, "toStart");
        }
        return context.instances(fields, "graph", List.of(new EntryContext.Draft(space, fields)));
    }

    private GraphSpace space(YamlFields graph, boolean zero) {
        int start = state(graph.required("start"));
        Set<Integer> goals =
                graph.required("goals").oneOrMore().stream().map(this::state).collect(Collectors.toSet());
        List<GraphSpace.Edge> edges =
                graph.required("edges").items().stream().map(this::edge).toList();
        Map<String, Double> toGoal = table(graph, "toGoal");
        Map<String, Double> toStart = table(graph, "toStart");
        List<GraphSpace.Vertex> vertices = new ArrayList<>();
        states.forEach((name, state) -> vertices.add(new GraphSpace.Vertex(
                name,
                goals.contains(state),
                zero ? 0 : toGoal.getOrDefault(name, 0.0),
                zero ? 0 : toStart.getOrDefault(name, 0.0))));
        return new GraphSpace(vertices, edges, start);
    }

    private int state(YamlValue name) {
        return state(name.matching(NAME, "a state's name, without spaces"));
    }

    private int state(String name) {
        return states.computeIfAbsent(name, key -> states.size());
    }

    private GraphSpace.Edge edge(YamlValue edge) {
        String form = "\"FROM TO COST\" with a cost of 0 or more, as in \"S A 1.5\"";
        String[] parts = StringUtils.split(edge.matching(NAME + "\\s+" + NAME + "\\s+\\S+", form));
        double cost = Decimals.parse(parts[2]).orElse(-1);
        if (cost < 0 || cost > MOST_COST) {
            throw edge.expected(form);
        }
        return new GraphSpace.Edge(state(parts[0]), state(parts[1]), cost);
    }

    private Map<String, Double> table(YamlFields graph, String key) {
        Map<String, Double> table = new HashMap<>();
        graph.optional(key).map(YamlValue::entries).orElse(Map.of()).forEach((name, value) -> {
            if (!states.containsKey(name)) {
                throw value.error(key + " names " + BadFileException.quote(name) + ", which is no state of the graph."
                        + Spelling.suggest(name, states.keySet()));
            }
            table.put(name, value.number(0, MOST_COST));
        });
        return table;
    }

    /** A correct solver would lose marks to a table that overestimates. */
    private static void requireAdmissible(GraphSpace space, Side side, YamlFields graph, String key) {
        int[] ends = side == Side.FORWARD ? space.goals() : new int[] {space.start()};
        CostTable distances = Distances.from(space, side.other(), ends, (from, to) -> true);
        for (int state = 0; state < space.size(); state++) {
            if (!Costs.atMost(space.estimate(side, state), distances.get(state))) {
                throw graph.required(key)
                        .error(key + " is not admissible: it gives " + space.describe(state) + " "
                                + Decimals.show(space.estimate(side, state)) + ", but the true cost is "
                                + Decimals.show(distances.get(state)) + ".");
            }
        }
    }
}
