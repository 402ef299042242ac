package frontier.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.domains.row.RowDomain;
import frontier.catalog.tasks.solver.SolverKind;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.judge.trace.SolverRules.Optimum;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.engine.reference.ReferenceSolver;
import frontier.engine.viewer.TracedSpace;
import frontier.search.SearchResult;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.Searches;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every algorithm's reference, judged as a student's solver would be, on every domain. */
class AlgorithmConformanceTest {
    private record Way(double length, List<Integer> states) {}

    static Stream<Arguments> pairs() {
        return RowDomain.CATALOG.algorithms().keySet().stream()
                .flatMap(algorithm -> Samples.domains().map(domain -> Arguments.of(algorithm.key(), domain)));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void theReferencesTraceIsAcceptedAndInItsTieRange(String key, String domain) {
        Task task = Samples.task(domain, Searches.algorithm(key));
        Search search = task.rules().search().orElseThrow();
        List<ReferenceResult> references = new ReferenceSolver(RowDomain.CATALOG).of(task);
        assertThat(references).isNotEmpty();
        for (int i = 0; i < references.size(); i++) {
            ReferenceResult reference = references.get(i);
            Space space = task.instances().get(i).definition().open();
            TracedSpace traced = new TracedSpace(space);
            SearchResult result = RowDomain.CATALOG
                    .referenceOf(search.algorithm())
                    .search(traced, search.weight(), task.ties(), Long.MAX_VALUE);
            Trace trace = traced.trace();
            Algorithm.Promise promise = search.algorithm().promise();
            Outcome answer = promise == Algorithm.Promise.CHEAPEST
                    ? new Outcome.Cost(result.cost())
                    : result.cost() == SearchResult.NO_PATH
                            ? new Outcome.NoPath()
                            : new Outcome.Route(
                                    bestPath(space, trace, search.algorithm().countsSteps()));
            Ruling ruling = SolverKind.rules(search)
                    .judge(space, new Optimum(reference.cheapest(), reference.fewestSteps()), trace, answer);
            assertThat(ruling.verdict())
                    .as("instance %d: %s", i, ruling.message())
                    .isEqualTo(Verdict.ACCEPTED);
            assertThat(result.expansions()).isEqualTo(trace.size());
            if (reference.tieRange() != null) {
                assertThat(result.expansions())
                        .isBetween(
                                reference.tieRange().least(),
                                reference.tieRange().most());
            }
        }
    }

    /** References give only a cost, so a path is made of the moves that one generated. */
    private static List<Integer> bestPath(Space space, Trace trace, boolean countsSteps) {
        Map<Integer, Way> ways = new HashMap<>(Map.of(space.start(), new Way(0, List.of(space.start()))));
        Moves moves = new Moves();
        for (int call = 0; call < trace.size(); call++) {
            Way way = ways.get(trace.state(call));
            space.expand(Side.FORWARD, trace.state(call), moves);
            for (int i = 0; i < moves.size(); i++) {
                Way further = new Way(
                        way.length + (countsSteps ? 1 : moves.cost(i)),
                        Stream.concat(way.states.stream(), Stream.of(moves.state(i)))
                                .toList());
                ways.merge(moves.state(i), further, (old, next) -> next.length < old.length ? next : old);
            }
        }
        return ways.keySet().stream()
                .filter(space::isGoal)
                .map(ways::get)
                .min(Comparator.comparingDouble(Way::length))
                .orElseThrow()
                .states;
    }
}
