package frontier.benchmark;

import frontier.domain.GridSpace;
import frontier.domain.Moves;
import frontier.domain.Side;
import frontier.problemset.Instance;
import frontier.search.BestFirst;
import frontier.testing.Sets;
import frontier.testing.SharedData;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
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

/** The reference A* and JGraphT's, on every 25th scenario of brc202d, with the same costs and heuristic. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
@Fork(2)
public class AStarBenchmark {
    private static final int EVERY = 25;

    private final Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    private List<GridSpace> cases;

    static void compare() throws RunnerException {
        Map<String, Double> nanos = Figures.jmh(AStarBenchmark.class);
        AStarBenchmark counts = new AStarBenchmark();
        counts.load();
        Figures.print(
                "JGraphT's A*",
                nanos.get("jgrapht") / counts.jgrapht(),
                "the reference",
                nanos.get("reference") / counts.reference(),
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
        int[] open =
                IntStream.range(0, space.size()).filter(space.grid()::isOpen).toArray();
        Arrays.stream(open).forEach(graph::addVertex);
        Moves moves = new Moves();
        for (int cell : open) {
            space.expand(Side.FORWARD, cell, moves);
            for (int i = 0; i < moves.size(); i++) {
                if (cell < moves.state(i)) {
                    graph.setEdgeWeight(graph.addEdge(cell, moves.state(i)), moves.cost(i));
                }
            }
        }
    }

    /** Returns the expansions. */
    @Benchmark
    public long reference() {
        return cases.stream()
                .mapToLong(space -> BestFirst.USUAL.aStar(space).expansions())
                .sum();
    }

    /** Returns the expansions. */
    @Benchmark
    public long jgrapht() {
        long expansions = 0;
        for (GridSpace space : cases) {
            var search =
                    new AStarShortestPath<>(graph, (Integer from, Integer to) -> space.estimate(Side.FORWARD, from));
            search.getPath(space.start(), space.goal());
            expansions += search.getNumberOfExpandedNodes();
        }
        return expansions;
    }
}
