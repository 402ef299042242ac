package frontier.catalog.algorithms;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.BuiltIn;
import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.algorithms.bidirectional.BidirectionalRules;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.report.TieRange;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Search;
import frontier.engine.reference.ReferenceSolver;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.Space;
import frontier.testing.RandomSpaces;
import frontier.testing.Searches;
import frontier.testing.Sets;
import frontier.testing.SharedData;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class TieRangesTest {
    private static final List<Algorithm> RANGED = List.of(
            BestFirstRules.ASTAR,
            BestFirstRules.UCS,
            BestFirstRules.BFS,
            BidirectionalRules.BIASTAR,
            BidirectionalRules.MM);

    private static Optional<TieRange> range(Search search, Definition definition) {
        double cost = Searches.run(BestFirst.UCS, definition.open()).cost();
        int steps = (int) Searches.run(BestFirst.BFS, definition.open()).cost();
        return BuiltIn.CATALOG
                .referenceOf(search.algorithm())
                .tieRule()
                .range(search, definition, ReferenceResult.of(cost, steps, Map.of(), 0, List.of()));
    }

    private static Optional<TieRange> range(Algorithm algorithm, Definition definition) {
        return range(new Search(algorithm), definition);
    }

    @Test
    void everyReferenceIsInItsRangeWithEitherTieOrder() {
        int checked = 0;
        for (long seed = 0; seed < 600; seed++) {
            Space space = RandomSpaces.of(seed);
            for (Algorithm algorithm : RANGED) {
                TieRange range = range(algorithm, (Definition) space).orElse(null);
                if (range == null) {
                    assertThat(algorithm.isTwoWay() && RandomSpaces.optimalCost(space) < 0)
                            .isTrue();
                    continue;
                }
                for (Ties ties : Ties.values()) {
                    assertThat(BuiltIn.CATALOG
                                    .referenceOf(algorithm)
                                    .search(space, 1, ties, Long.MAX_VALUE)
                                    .expansions())
                            .as("%s on seed %d", algorithm.key(), seed)
                            .isBetween(range.least(), range.most());
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(4000);
    }

    @Test
    void agreesWithTheBandsOfAnIndependentSolver() {
        List<Instance> instances = SharedData.alberta().tasks().get(0).instances();
        List<Map<String, String>> rows = SharedData.table("alberta/expected.tsv");
        for (int i = 0; i < rows.size(); i++) {
            Map<String, String> row = rows.get(i);
            Function<String, Long> band = column -> Long.parseLong(row.get(column));
            Definition definition = instances.get(i).definition();
            boolean solvable = Double.parseDouble(row.get("cost")) >= 0;
            assertThat(range(BestFirstRules.ASTAR, definition))
                    .contains(new TieRange(band.apply("f_lt"), band.apply("f_le") - (solvable ? 1 : 0)));
            assertThat(range(BidirectionalRules.MM, definition))
                    .isEqualTo(
                            solvable
                                    ? Optional.of(new TieRange(band.apply("mm_lt"), band.apply("mm_le")))
                                    : Optional.empty());
        }
    }

    @Test
    void aSetsReferencesCarryTheRangeOfEachTasksOwnAlgorithm() {
        ProblemSet set = Sets.read("""
                title: Ties
                tasks:
                  - {id: bfs, class: A, kind: solver, algorithm: bfs, points: 1, instances: &roads [
                      {graph: {start: S, goals: [G], edges: [S A 1, S B 1, A G 1, B C 1, G D 1], toGoal: {S: 2, A: 1, B: 1}}}]}
                  - {id: astar, class: B, kind: solver, algorithm: astar, points: 1, instances: *roads}
                  - {id: dfs, class: C, kind: solver, algorithm: dfs, points: 1, instances: *roads}
                  - {id: reopening, class: D, kind: solver, algorithm: astar, reopening: true, points: 1, instances: *roads}
                """, Map.of());
        ReferenceSolver references = new ReferenceSolver(BuiltIn.CATALOG);
        assertThat(set.tasks())
                .extracting(task -> references.of(task).get(0).tieRange())
                .containsExactly(new TieRange(2, 4), new TieRange(0, 4), null, null);
    }
}
