package frontier.benchmark;

import frontier.api.Cell;
import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.domains.grid.GridSpace;
import frontier.engine.problemset.Instance;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.testing.Searches;
import frontier.testing.Sets;
import frontier.testing.SharedData;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/** The reference A* and JGraphT's, on every 25th scenario of brc202d, with the same costs and heuristic.
 * JGraphT keeps its states in hash maps, so it is measured on cells' numbers and on the API's cells. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
@Fork(2)
public class AStarBenchmark {
    private static final int EVERY = 25;

    private final Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    private final Graph<Cell, DefaultWeightedEdge> ofCells = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    private List<GridSpace> cases;

    static void compare() throws RunnerException {
        Map<String, Double> nanos = Figures.jmh(AStarBenchmark.class);
        AStarBenchmark counts = new AStarBenchmark();
        counts.load();
        double reference = nanos.get("reference") / counts.reference();
        Figures.print(
                "JGraphT's A* on numbers",
                nanos.get("jgraphtOnNumbers") / counts.jgraphtOnNumbers(),
                "the reference",
                reference,
                "ns an expansion");
        Figures.print(
                "JGraphT's A* on cells",
                nanos.get("jgraphtOnCells") / counts.jgraphtOnCells(),
                "the reference",
                reference,
                "ns an expansion");
    }

    @Setup
    public void load() {
        List<Instance> all = Sets.read(
                        "{title: T, tasks: [{id: a, class: A, kind: solver, algorithm: astar, points: 1, instances: [{grid: m.map, cases: m.scen}]}]}",
                        Map.of(
                                "m.map",
                                SharedData.text("movingai/brc202d.map"),
                                "m.scen",
                                SharedData.text("movingai/brc202d.map.scen")))
                .tasks()
                .get(0)
                .instances();
        cases = IntStream.range(0, all.size() / EVERY)
                .mapToObj(i -> (GridSpace) all.get(i * EVERY).definition())
                .toList();
        GridSpace space = cases.get(0);
        fill(graph, space, state -> state);
        fill(ofCells, space, space::cell);
    }

    private static <V> void fill(Graph<V, DefaultWeightedEdge> graph, GridSpace space, IntFunction<V> vertex) {
        int[] open =
                IntStream.range(0, space.size()).filter(space.grid()::isOpen).toArray();
        Arrays.stream(open).mapToObj(vertex).forEach(graph::addVertex);
        Moves moves = new Moves();
        for (int cell : open) {
            space.expand(Side.FORWARD, cell, moves);
            for (int i = 0; i < moves.size(); i++) {
                if (cell < moves.state(i)) {
                    graph.setEdgeWeight(graph.addEdge(vertex.apply(cell), vertex.apply(moves.state(i))), moves.cost(i));
                }
            }
        }
    }

    /** Returns the expansions. */
    @Benchmark
    public long reference() {
        return cases.stream()
                .mapToLong(space -> Searches.run(BestFirst.ASTAR, space).expansions())
                .sum();
    }

    /** Returns the expansions. */
    @Benchmark
    public long jgraphtOnNumbers() {
        return jgrapht(graph, state -> state, state -> state);
    }

    /** Returns the expansions. */
    @Benchmark
    public long jgraphtOnCells() {
        GridSpace any = cases.get(0);
        return jgrapht(ofCells, any::cell, cell -> any.grid().cell(cell.x(), cell.y()));
    }

    private <V> long jgrapht(Graph<V, DefaultWeightedEdge> on, IntFunction<V> vertex, ToIntFunction<V> state) {
        long expansions = 0;
        for (GridSpace space : cases) {
            var search =
                    new AStarShortestPath<>(on, (V from, V to) -> space.estimate(Side.FORWARD, state.applyAsInt(from)));
            search.getPath(vertex.apply(space.start()), vertex.apply(space.goal()));
            expansions += search.getNumberOfExpandedNodes();
        }
        return expansions;
    }
}
