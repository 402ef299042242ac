package frontier.catalog.tasks.solver.probes;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.BuiltIn;
import frontier.domains.graph.GraphSpace;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Task;
import frontier.search.Distances;
import frontier.space.Side;
import frontier.testing.Sets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProbeChooserTest {
    private static final String OPEN = "type octile\nheight 12\nwidth 12\nmap\n" + "............\n".repeat(12);
    private static final String GRID = "{grid: open.map, cases: ['0,0,11,11'], diagonal: 1.5}";
    private static final String DIRECTED =
            "{graph: {start: S, goals: [G], edges: [S A 1, S B 4, A B 2, B S 1, B C 3, C G 1, A X 1], toGoal: {S: 1}}}";
    private static final String INCONSISTENT =
            "{graph: {start: S, goals: [G], edges: [S A 1, S B 4, A B 1, B C 3, C G 1], toGoal: {A: 5}}}";

    private static List<GraphSpace> probes(String keys, String instance) {
        Task task = Sets.read(
                        "{title: T, tasks: [{id: t, class: T, kind: solver, points: 1, %s, instances: [%s]}]}"
                                .formatted(keys, instance),
                        Map.of("open.map", OPEN, "road.map", OPEN.replaceFirst("\\.\n$", "r\n")))
                .tasks()
                .get(0);
        Search search = task.rules().search().orElseThrow();
        Features shown = new Features(search);
        task.instances().stream().map(Instance::definition).forEach(problem -> shown.add(problem.open(), true));
        shown.complete();
        return new ProbeChooser(search, shown).choose();
    }

    static Set<Algorithm> algorithms() {
        return BuiltIn.CATALOG.algorithms().keySet();
    }

    @ParameterizedTest
    @MethodSource("algorithms")
    void aGridsProbesHaveOnlyWhatItShows(Algorithm algorithm) {
        String keys = "algorithm: " + algorithm.key()
                + (algorithm.promise() == Algorithm.Promise.BOUNDED ? ", weight: 2" : "")
                + (algorithm.isLimited() ? ", depth: 8" : "");

        assertThat(probes(keys, GRID)).hasSizeGreaterThan(20).allSatisfy(graph -> {
            assertThat(graph.size()).isLessThanOrEqualTo(9);
            assertThat(graph.goal()).isEqualTo(1);
            assertThat(Distances.from(graph, Side.FORWARD, new int[] {0}, (from, to) -> true)
                            .get(1))
                    .isFinite();
            assertThat(graph.edges()).doesNotHaveDuplicates().allSatisfy(edge -> {
                assertThat(edge.cost()).isIn(1.0, 1.5);
                assertThat(graph.edges()).contains(new GraphSpace.Edge(edge.to(), edge.from(), edge.cost()));
            });
            assertThat(isConsistent(graph)).isTrue();
            assertThat(graph.vertices()).allMatch(vertex -> vertex.goal() == (vertex.toGoal() == 0));
        });
    }

    @Test
    void theyAreTheSameEachTime() {
        assertThat(probes("algorithm: mm", DIRECTED))
                .hasSizeGreaterThan(100)
                .isEqualTo(probes("algorithm: mm", DIRECTED));
    }

    @Test
    void oneWayMovesAppearOnceTheyAreShown() {
        assertThat(probes("algorithm: astar", DIRECTED))
                .anyMatch(graph -> graph.edges().stream()
                        .anyMatch(edge -> graph.edges().stream()
                                .noneMatch(back -> back.from() == edge.to() && back.to() == edge.from())));
    }

    @Test
    void aHeuristicIsInconsistentOnlyWhereThatIsShownAndMeant() {
        assertThat(probes("algorithm: astar, reopening: true", INCONSISTENT)).anyMatch(graph -> !isConsistent(graph));
        assertThat(probes("algorithm: astar", INCONSISTENT)).isNotEmpty().allMatch(ProbeChooserTest::isConsistent);
        assertThat(probes("algorithm: astar, reopening: true", DIRECTED))
                .isNotEmpty()
                .allMatch(ProbeChooserTest::isConsistent);
    }

    @Test
    void onPuzzlesFRisesInTwos() {
        assertThat(probes("algorithm: idastar", "{puzzle: 8 6 7 / 2 5 4 / 3 _ 1}"))
                .isNotEmpty()
                .allMatch(graph -> graph.edges().stream().allMatch(edge -> rise(graph, edge) % 2 == 0));
    }

    @Test
    void whereEveryMoveCostsTheSameTheHeuristicStillErrs() {
        assertThat(probes("algorithm: astar", "{puzzle: 8 6 7 / 2 5 4 / 3 _ 1}"))
                .allMatch(graph -> IntStream.range(0, graph.size())
                        .allMatch(state -> graph.edges().stream()
                                        .filter(edge -> edge.from() == state)
                                        .count()
                                <= 4))
                .anyMatch(graph -> graph.estimate(Side.FORWARD, 0) < Graphs.cheapest(graph));
    }

    @Test
    void pathsThatTieButForRoundingAreNoProbe() {
        List<GraphSpace.Vertex> states = Stream.of("S", "G", "A")
                .map(name -> new GraphSpace.Vertex(name, name.equals("G"), 0, 0))
                .toList();
        DoubleFunction<GraphSpace> direct = cost -> new GraphSpace(
                states,
                List.of(
                        new GraphSpace.Edge(0, 2, 0.1),
                        new GraphSpace.Edge(2, 1, 0.2),
                        new GraphSpace.Edge(0, 1, cost)),
                0);

        assertThat(DoubleStream.of(0.3, 0.3 + 0x1p-32, 0.31).mapToObj(direct).map(NearTies::areIn))
                .containsExactly(false, true, false);
    }

    @Test
    void aTwoWayTaskHasProbesThoughItsCheapestMoveIsFarFromTheStart() {
        assertThat(probes("algorithm: mm", "{grid: road.map, cases: ['0,0,11,11'], moves: 4, terrain: {r: 0.5}}"))
                .hasSizeGreaterThan(20)
                .allMatch(graph -> graph.leastStepCost() == 0.5);
    }

    @Test
    void aReportsGraphIsTheOneThatWasRun() {
        assertThat(probes("algorithm: biastar", DIRECTED))
                .allSatisfy(graph ->
                        assertThat(Graphs.fromReport(Graphs.toReport(graph))).isEqualTo(graph));
    }

    private static boolean isConsistent(GraphSpace graph) {
        return graph.edges().stream().allMatch(edge -> rise(graph, edge) >= 0);
    }

    private static double rise(GraphSpace graph, GraphSpace.Edge edge) {
        return edge.cost() + graph.estimate(Side.FORWARD, edge.to()) - graph.estimate(Side.FORWARD, edge.from());
    }
}
