package frontier.catalog.domains.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.catalog.BuiltIn;
import frontier.catalog.domains.CheapestRoute;
import frontier.catalog.tasks.solver.probes.Probes;
import frontier.domains.graph.Arcs;
import frontier.domains.graph.NetworkSpace;
import frontier.engine.extension.Domain.Question;
import frontier.engine.extension.Picture;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.judge.Fingerprints;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.engine.reference.ReferenceSolver;
import frontier.engine.verify.SetWarnings;
import frontier.engine.viewer.oracle.Oracle;
import frontier.search.Costs;
import frontier.space.Side;
import frontier.testing.Sets;
import frontier.wire.DefinitionCodec;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class NetworkDomainTest {
    private static final Map<String, String> TOWNS = Map.of(
            "roads.csv", "from,to,cost\nA,B,6\nB,A,6\nB,C,0\nC,B,0\nC,D,12\nC,D,10\nD,D,1\nD,C,20\n",
            "towns.csv", "id,x,y\nA,0,0\nB,3,0\nC,3,0\nD,3,4\nE,1,1\n");

    private static final String ON_TOWNS = "graph: roads.csv, coordinates: towns.csv";

    private static List<String> warnings(ProblemSet set) {
        return SetWarnings.of(set, new ReferenceSearches(BuiltIn.CATALOG));
    }

    @Test
    void euclideanIsScaledByTheLeastCostOfALength() {
        NetworkSpace space =
                Networks.problems("{" + ON_TOWNS + ", cases: [A D]}", TOWNS).get(0);

        assertThat(space.estimate(Side.FORWARD, space.start())).isEqualTo(10);
        assertThat(space.estimate(Side.BACKWARD, 1)).isEqualTo(6);
    }

    /** Points on one line, far from the origin, whose costs are their lengths, leave no room for rounding. */
    @Test
    void euclideanIsConsistentWhereItIsTight() {
        Random random = new Random(1);
        double[] along = random.doubles(300).toArray();
        StringBuilder points = new StringBuilder("id,x,y\n");
        StringBuilder arcs = new StringBuilder("from,to,cost\n");
        for (int vertex = 0; vertex < along.length; vertex++) {
            int other = random.nextInt(along.length);
            points.append(vertex + "," + (-73.9 + 0.3 * along[vertex]) + "," + (40.7 + 0.1 * along[vertex]) + "\n");
            arcs.append(vertex + "," + other + "," + 1234.5 * Math.abs(along[vertex] - along[other]) + "\n");
        }

        for (NetworkSpace space : Networks.problems(
                "{graph: a, coordinates: p, undirected: true, random: 40}", Map.of("a", arcs, "p", points))) {
            Arcs all = space.network().arcs();
            assertThat(space.network().scale()).isBetween(3903.0, 3904.0);
            assertThat(IntStream.range(0, all.size()))
                    .allMatch(arc -> Costs.atMost(
                            space.estimate(Side.FORWARD, all.from()[arc]),
                            all.cost()[arc] + space.estimate(Side.FORWARD, all.to()[arc])));
        }
    }

    @Test
    void aFreeArcWithALengthIsPointedOut() {
        Map<String, String> files = Map.of("a", "from,to,cost\nA,B,0\n", "p", "id,x,y\nA,0,0\nB,1,0\n");

        assertThat(warnings(Networks.set("{graph: a, coordinates: p, cases: [A B]}", files)))
                .singleElement()
                .asString()
                .contains("euclidean is 0 everywhere", "from A to B");
        assertThat(warnings(Networks.set("{graph: a, coordinates: p, heuristic: zero, cases: [A B]}", files)))
                .isEmpty();
    }

    @Test
    void listedCostsThatFitBothWaysSaySo() {
        assertThat(warnings(Networks.set("{graph: roads.csv, cases: [D A 16]}", TOWNS)))
                .singleElement()
                .asString()
                .contains("costs 26", "undirected: true");
    }

    @Test
    void whatNeedsCoordinatesOrAFileSaysSo() {
        assertThatThrownBy(() -> Networks.set("{graph: roads.csv, heuristic: euclidean, random: 1}", TOWNS))
                .hasMessageContaining("needs the graph's \"coordinates\"");
        assertThatThrownBy(() -> Sets.read("""
                {title: T, tasks: [{id: h, class: H, kind: heuristic, points: 1, instances: [
                  {graph: {start: S, goals: G, edges: [S G 1]}}]}]}""", Map.of())).hasMessageContaining("serves only solvers");
    }

    /** Stored references carry these. They must be the same in every release. */
    @Test
    void fingerprintsAndDrawsStayAsTheyAre() {
        Task task = Networks.set(
                        "{" + ON_TOWNS
                                + ", random: 2, hidden: true}, {graph: a.gr, undirected: true, random: 1, seed: 7}",
                        Map.of(
                                "roads.csv", TOWNS.get("roads.csv"),
                                "towns.csv", TOWNS.get("towns.csv"),
                                "a.gr", "p sp 3 2\na 1 2 3\na 2 3 1\n"))
                .tasks()
                .get(0);

        assertThat(Fingerprints.of(task)).containsExactly("a56d35028659f4e4", "c6b5393266cca7ac", "2d8c08bae2cf946f");
    }

    @Test
    void randomPairsLeaveOutAVertexWithoutArcs() {
        assertThat(Networks.problems("{" + ON_TOWNS + ", random: 100}", TOWNS))
                .flatExtracting(space -> List.of(space.describe(space.start()), space.describe(space.goal())))
                .containsOnly("A", "B", "C", "D");
    }

    @Test
    void aSetHoldsItsGraphOnceAndSendsItOnce() throws IOException {
        ProblemSet set = Sets.bundled("roads", 0);
        DataOutputStream pipe = new DataOutputStream(OutputStream.nullOutputStream());
        DefinitionCodec codec = new DefinitionCodec();
        for (Task task : set.tasks()) {
            for (Instance instance : task.instances()) {
                codec.write(instance.definition(), pipe);
            }
        }

        // 11,803 arcs and 3,688 points take 16 bytes each.
        assertThat(pipe.size()).isBetween(247_000, 260_000);
        assertThat(set.heapBytes()).isBetween(410_000L, 470_000L);
    }

    @Test
    void theOracleFindsARouteOverFreeArcsAndDrawsTheCheapestOfEach() {
        NetworkSpace space =
                Networks.problems("{" + ON_TOWNS + ", cases: [A B]}", TOWNS).get(0);
        var reply = new Oracle(BuiltIn.CATALOG).ask(space, new Question(null, " D "));

        assertThat(reply.distance()).isEqualTo(16);
        assertThat(reply.path()).extracting(pose -> pose[0]).containsExactly(0, 1, 2, 3);
        assertThat(CheapestRoute.of(new NetworkSpace(space.network(), 0, 3, space.heuristic()))
                        .actions())
                .containsExactly("arc 1", "arc 2", "arc 3");
        assertThat(reply.estimates()).isEqualTo(Map.of("zero", 0.0, "euclidean", 10.0));
        Picture.Layout layout = ((Picture.Network) reply.picture()).layout();
        assertThat(layout.x()).containsExactly(0, 750_000, 750_000, 750_000, 250_000);
        assertThat(layout.y()).containsExactly(1_000_000, 1_000_000, 1_000_000, 0, 750_000);
        assertThat(layout.twoWay().cost()).containsExactly(6, 0);
        assertThat(layout.oneWay().cost()).containsExactly(10, 20);
    }

    @Test
    void aGraphWithoutCoordinatesIsDrawnWithEachVertexApart() {
        Picture.Layout layout = NetworkLayout.of(
                Networks.problems("{graph: a, random: 1}", Map.of("a", "from,to\n0,1\n2,0\n1,3\n2,3\n4,5\n"))
                        .get(0)
                        .network());

        assertThat(IntStream.range(0, 6).mapToObj(vertex -> List.of(layout.x()[vertex], layout.y()[vertex])))
                .doesNotHaveDuplicates();
        assertThat(layout.x()).containsExactly(0, 500_000, 500_000, 1_000_000, 0, 500_000);
    }

    @Test
    void theKitsTablesGiveTheGraphBack() {
        ProblemSet set = Networks.set(
                "{graph: a, coordinates: p, random: 1, seed: 1}",
                Map.of(
                        "a",
                        "from;to;cost\n\"x, \"\"y\"\"\";7;0,1\n",
                        "p",
                        "id;x;y\n7;1e-7;0\n\"x, \"\"y\"\"\";2;-3\n"));
        NetworkSpace space =
                (NetworkSpace) set.tasks().get(0).instances().get(0).definition();
        ProblemSet copy = Networks.set(
                "{graph: a, coordinates: p, random: 1, seed: 1}",
                Map.of("a", NetworkTables.arcs(space.network()), "p", NetworkTables.vertices(space.network())));

        assertThat(Fingerprints.of(copy.tasks().get(0)))
                .isEqualTo(Fingerprints.of(set.tasks().get(0)));
    }

    @Test
    @Timeout(30)
    void aHubDoesNotSlowTheChoiceOfProbes() {
        String wheel = IntStream.rangeClosed(1, 10_000)
                .mapToObj(rim -> "0," + rim + "," + (1 + rim % 5) + "\n" + rim + "," + (1 + rim % 10_000) + ",2")
                .collect(Collectors.joining("\n", "from,to,cost\n", ""));
        Task task = Networks.set("{graph: a, undirected: true, random: 10}", Map.of("a", wheel))
                .tasks()
                .get(0);

        assertThat(new Probes().of(task, new ReferenceSolver(BuiltIn.CATALOG).of(task)))
                .hasSizeGreaterThan(10);
    }
}
