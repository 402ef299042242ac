package frontier.catalog;

import static java.util.Objects.requireNonNull;

import frontier.catalog.domains.graph.NetworkDomain;
import frontier.catalog.domains.row.RowDomain;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.reader.SetReader;
import frontier.testing.Sets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Small solvable instances of every domain. A new domain must add some, or the conformance tests fail. */
final class Samples {
    /** By domain, entries of set.yaml. The first has one goal. */
    private static final Map<String, List<String>> ENTRIES = Map.of(
            "grid",
            List.of(
                    "{grid: a.map, cases: ['0,0,4,2', '2,0,2,0']}",
                    "{grid: a.map, moves: 4, terrain: {G: 2.5}, random: 3}"),
            "graph",
            List.of(
                    "{graph: {start: S, goals: G, edges: [S A 1, S B 4, A B 1.5, A S 1, B G 3, A G 9], toGoal: {S: 3, A: 2}, toStart: {G: 2, B: 1}}}",
                    "{graph: {start: S, goals: [G, H], edges: [S A 0, A G 2, S H 3]}}"),
            "network",
            List.of(
                    "{graph: arcs.csv, coordinates: points.csv, cases: ['S,G', 'A,A', 'G,B']}",
                    "{graph: a.gr, undirected: true, random: 3}"),
            "mesh",
            List.of(
                    "{mesh: a.mesh, cases: ['3,1,1,3', '2,2,6,1', '1,1,1,1']}",
                    "{mesh: a.mesh, heuristic: zero, random: 3}"),
            "pacman",
            List.of(
                    "{pacman: a.lay, cost: west}",
                    "{pacman: a.lay, goal: food, heuristic: maze}",
                    "{pacman: a.lay, goal: nearest}",
                    "{pacman: a.lay, goal: corners}"),
            "puzzle",
            List.of(
                    "{puzzle: 1 2 3 / 4 5 _, random: 3, scramble: 8}",
                    "{puzzle: _ A / A B, heuristic: misplaced, goal: A B / A _}"),
            "row",
            List.of("{row: 9}"));

    private static final Map<String, String> FILES = Map.of(
            "a.map",
            "type octile\nheight 3\nwidth 5\nmap\n.@...\n.@G@.\n.....\n",
            "arcs.csv",
            "from,to,cost\nS,A,1.5\nS,B,4\nS,A,1.25\nA,B,2.5\nB,C,0\nC,G,3\nA,G,9\nG,S,5\nA,A,1\n",
            "points.csv",
            "id,x,y\nS,0,0\nA,1,0\nB,2,1\nC,2,1\nG,4,2\n",
            "a.gr",
            "p sp 4 4\na 1 2 3\na 2 3 1\na 1 3 5\na 3 4 2\n",
            "a.mesh",
            "mesh 3 6 4 0 0 4 0 4 4 0 4 8 0 8 4\n1 3 1 2 3 2 0 3\n1 3 1 3 4 0 1 0\n1 3 2 5 3 1 0 4\n1 3 5 6 3 3 0 0",
            "a.lay",
            "%%%%%%\n%. P %\n%  %.%\n%%%%%%\n");

    private Samples() {}

    static Stream<String> domains() {
        return RowDomain.CATALOG.domains().stream()
                .map(domain -> domain instanceof NetworkDomain ? "network" : domain.key());
    }

    /** A solver task on the samples of a domain that an algorithm can search. */
    static Task task(String domain, Algorithm algorithm) {
        List<String> entries = requireNonNull(ENTRIES.get(domain), "There are no samples of " + domain);
        String yaml = "{title: T, tasks: [{id: a, class: A, kind: solver, algorithm: %s, %s points: 1, instances: %s}]}"
                .formatted(
                        algorithm.key(),
                        algorithm.promise() == Algorithm.Promise.BOUNDED
                                ? "weight: 1.5,"
                                : algorithm.isLimited() ? "depth: 7," : "",
                        algorithm.isTwoWay() ? entries.subList(0, 1) : entries);
        return SetReader.read(RowDomain.CATALOG, Sets.files(yaml, FILES), SetReader.LOCAL_SEED)
                .tasks()
                .get(0);
    }
}
