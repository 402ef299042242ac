package frontier.engine.judge.trace;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.tasks.solver.SolverKind;
import frontier.engine.judge.trace.SolverRules.Optimum;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.RandomSpaces;
import frontier.testing.Searches;
import frontier.testing.Sets;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverRulesTest {
    @ParameterizedTest
    @CsvSource({
        "UCS, false",
        "ASTAR, false",
        "BIASTAR, false",
        "BIASTAR, true",
        "MM, false",
        "BIBS, false",
        "BIBS, true"
    })
    void correctSolversAreAcceptedWhateverTheirTiesAndStyle(String key, boolean anySide) {
        Algorithm algorithm = Searches.algorithm(key);
        for (long seed = 0; seed < 6000; seed++) {
            Space space = RandomSpaces.of(seed);
            StyledSolver solver = new StyledSolver(space, algorithm, anySide, new Random(~seed * 31_337));
            Outcome answer = solver.solve();
            Ruling ruling = SolverKind.rules(new Search(algorithm, anySide, false, false, 1))
                    .judge(space, new Optimum(RandomSpaces.optimalCost(space), 0), solver.trace(), answer);
            assertThat(ruling.verdict())
                    .as("seed %d: %s", seed, ruling.message())
                    .isEqualTo(Verdict.ACCEPTED);
        }
    }

    /** If the judge says that a prefix proves its answer, then no problem that agrees with it has a cheaper one. */
    @ParameterizedTest
    @ValueSource(strings = {"UCS", "ASTAR", "BIBS", "BIASTAR", "MM"})
    void aSearchIsNeverProvenBeforeItsBestPathIsOptimal(String key) {
        Algorithm algorithm = Searches.algorithm(key);
        int suboptimalMoments = 0;
        for (long seed = 0; seed < 3000; seed++) {
            Space space = RandomSpaces.of(seed);
            double optimal = RandomSpaces.bellmanFord(space, Side.FORWARD)[space.goal()];
            StyledSolver solver = new StyledSolver(space, algorithm, false, new Random(seed * 31_337));
            solver.solve();
            Trace trace = solver.trace();
            for (Variant variant : Variant.all(new Search(algorithm), space)) {
                TracedSearch search = new TracedSearch(space, variant);
                for (int call = 0; call < trace.size(); call++) {
                    search.expand(trace.side(call), trace.state(call), null);
                    if (search.best() > optimal + 1e-9) {
                        suboptimalMoments += Double.isFinite(search.best()) ? 1 : 0;
                        assertThat(search.isProven())
                                .as("seed %d, call %d", seed, call)
                                .isFalse();
                    }
                }
            }
        }
        assertThat(suboptimalMoments).isGreaterThan(100);
    }

    private static final String DIAMOND = "edges: [S A 1, S B 2, A G 5, B G 1, S C 9, C D 1, D E 1, E F 1]";

    /** Calls are states' names, with a minus sign for the backward side; an answer is a path, a cost or "none". */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            astar | S A B | S B G | ACCEPTED |
            astar | S A B G S B | S B G | ACCEPTED |
            astar | S A A B | 3 | ACCEPTED | 1 of the 4 expansions repeated a closed state, first A at expansion 3
            astar | S B | S B G | OUT_OF_ORDER | Expansion 2 took B with f = 2 while A with f = 1 was open.
            astar | S D A B | 3 | OUT_OF_ORDER | Expansion 2 called successors on D, which the search had never generated.
            astar | S A | S A G | SUBOPTIMAL | costs 6, but the cheapest path costs 3. The search stopped after 2 expansions
            astar | S A | 3 | WRONG_ANSWER | the cheapest path that the search explored costs 6
            astar | S A | S B G | WRONG_ANSWER | Step 2 of the path, from B to G, is a move that the search never generated.
            astar | S A B | G B S | WRONG_ANSWER | Is it reversed?
            astar | S A B | S B | WRONG_ANSWER | ends at B, which is not a goal
            astar | S A B | S B B G | WRONG_ANSWER | listed twice?
            astar | S A B | none | WRONG_ANSWER | there is one of cost 3
            astar | S A B | NaN | WRONG_ANSWER | cost is NaN
            astar | S A B | 3.0000000001 | SUBOPTIMAL | cost is 3.0000000001, but the cheapest path costs 3.0.
            astar | S A B G C D | 3 | ACCEPTED |
            astar | S A B G C D E | 3 | TOO_MANY_EXPANSIONS | proven after 3 expansions, but the search went on to expand 3 states
            astar | S A S A S A S B | 3 | TOO_MANY_EXPANSIONS | It expanded S 4 times, from expansion 1 to 7.
            biastar | S -G | S B G | ACCEPTED |
            biastar | S A | 6 | SUBOPTIMAL | Expansion 2 took A on the forward side with f = 1 while G with f = 0 was open on the backward side.
            mm | S -S | 3 | WRONG_ANSWER | Expansion 2 called predecessors on S, which the backward side had never generated.
            """)
    void verdictsAndMessages(String algorithm, String calls, String answer, Verdict verdict, String message) {
        Ruling ruling = judge(algorithm, DIAMOND, calls, answer);
        assertThat(ruling.verdict()).as(ruling.message()).isEqualTo(verdict);
        if (message == null) {
            assertThat(ruling.message()).isEmpty();
        } else {
            assertThat(ruling.message()).contains(message);
        }
    }

    @Test
    void aLuckyEarlyStopIsRefused() {
        Ruling ruling = judge("astar", "edges: [S G 4, S A 1, A G 5]", "S", "S G");
        assertThat(ruling.verdict()).isEqualTo(Verdict.STOPPED_EARLY);
        assertThat(ruling.message()).contains("A with f = 1 was still open", "rather than when it is generated?");
    }

    @Test
    void noPathMustBeProven() {
        assertThat(judge("astar", "edges: [S A 1, G S 1]", "S", "none").verdict())
                .isEqualTo(Verdict.STOPPED_EARLY);
        assertThat(judge("astar", "edges: [S A 1, G S 1]", "S A", "none").verdict())
                .isEqualTo(Verdict.ACCEPTED);
        assertThat(judge("mm", "edges: [S A 1, G S 1]", "-G", "none").verdict()).isEqualTo(Verdict.ACCEPTED);
    }

    @Test
    void withAnInconsistentHeuristicEitherReadingPassesIfItsAnswerIsCheapest() {
        String harmless = "edges: [S A 1, S B 3, A B 1, B C 9, A G 6], toGoal: {A: 4}";
        assertThat(judge("astar", harmless, "S B A B", "7").verdict()).isEqualTo(Verdict.ACCEPTED);
        assertThat(judge("astar", harmless, "S B A", "7").verdict()).isEqualTo(Verdict.ACCEPTED);
        String harmful = "edges: [S A 1, S B 3, A B 1, B G 4], toGoal: {A: 4}";
        assertThat(judge("astar", harmful, "S B A B", "6").verdict()).isEqualTo(Verdict.ACCEPTED);
        assertThat(judge("astar", harmful, "S B A", "7").verdict()).isEqualTo(Verdict.SUBOPTIMAL);
    }

    private static Ruling judge(String algorithm, String graph, String calls, String answer) {
        Task task = Sets.read("""
                        title: T
                        tasks: [{id: t, class: C, kind: solver, algorithm: %s, points: 1,
                                 instances: [{graph: {start: S, goals: [G], %s}}]}]
                        """.formatted(algorithm, graph), Map.of()).tasks().get(0);
        Space space = task.instances().get(0).definition().open();
        List<String> names =
                IntStream.range(0, space.size()).mapToObj(space::describe).toList();
        Trace trace = new Trace(Arrays.stream(StringUtils.split(calls))
                .mapToInt(call -> Trace.call(
                        call.startsWith("-") ? Side.BACKWARD : Side.FORWARD, names.indexOf(call.replace("-", ""))))
                .toArray());
        Outcome outcome;
        if (answer.equals("none")) {
            outcome = new Outcome.NoPath();
        } else if (answer.contains(" ")) {
            outcome = new Outcome.Route(
                    Arrays.stream(StringUtils.split(answer)).map(names::indexOf).toList());
        } else {
            outcome = new Outcome.Cost(Double.parseDouble(answer));
        }
        return SolverKind.rules(task.rules().search().orElseThrow())
                .judge(space, new Optimum(RandomSpaces.optimalCost(space), 0), trace, outcome);
    }
}
