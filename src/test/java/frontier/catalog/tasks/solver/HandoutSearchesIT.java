package frontier.catalog.tasks.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.common.BadFileException;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Model-written solvers for Bi-BS, depth-limited search and tree search, in locked JVMs and with probes. */
class HandoutSearchesIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final String BOTH_WAYS = """
            [{graph: {start: S, goals: G, edges: [S A 1, A B 2, B G 3, G S 4, A S 1.5, S B 5], toGoal: {S: 2}, toStart: {G: 2}}},
             {graph: {start: S, goals: G, edges: [S A 1, A S 1, G A 1]}},
             {grid: field.map, cases: ['12,20,28,20'], diagonal: 1.5}]""";

    /** On the first graph no slip shows, whatever the order of successors. */
    private static final String LIMITED = """
            [{graph: {start: S, goals: G, edges: [S A 1, S B 1, S D 1, A C 1, B C 1, C E 1, E A 1, E F 1, F H 1, H G 1, D G 1]}},
             {graph: {start: S, goals: G, edges: [S A 1, G S 1]}}%s]""";

    private static final String DEEP =
            ", {puzzle: 1 2 3 / 4 5 6 / 7 8 _, random: 4, scramble: 9, seed: 1}, {puzzle: 1 2 3 / 4 _ 6 / 7 5 8, goal: 1 _ 3 / 4 2 6 / 7 5 8}"
                    + ", {grid: field.map, moves: 4, cases: ['0,0,3,4', '9,9,13,13']}";

    private static final String TREES = """
            [{graph: {start: S, goals: G, edges: [S A 1, S B 3, A B 1, B S 1, B G 2], toGoal: {S: 3, A: 2}}},
             {puzzle: 8 1 3 / 4 _ 2 / 7 6 5}]""";

    private static final String HARD_BOARDS = "[{puzzle: 4 5 _ / 1 2 3}, {puzzle: 8 6 7 / 2 5 4 / 3 _ 1}]";

    private static final Map<String, ProblemSet> SETS = Map.of(
            "bibs", set("algorithm: bibs", BOTH_WAYS),
            "bibs, any side", set("algorithm: bibs, sides: any", BOTH_WAYS),
            "dls", set("algorithm: dls, depth: 7", LIMITED.formatted(DEEP)),
            "dls, shallow", set("algorithm: dls, depth: 7", LIMITED.formatted("")),
            "tree", set("algorithm: astar, duplicates: tree", TREES),
            "tree by depth",
                    set("algorithm: bfs, duplicates: tree", TREES.replace("8 1 3 / 4 _ 2 / 7 6 5", "4 1 2 / 5 3 _")),
            "graph", set("algorithm: astar", HARD_BOARDS),
            "hardest tree", set("algorithm: astar, duplicates: tree", HARD_BOARDS));

    private static Map<String, byte[]> classes;

    @BeforeAll
    static void compile() throws IOException {
        classes = Java.compile(Path.of("src/test/resources/handouts"));
    }

    private static ProblemSet set(String keys, String instances) {
        return Sets.read(
                "{title: T, tasks: [{id: t, class: C, kind: solver, points: 1, %s, instances: %s}]}"
                        .formatted(keys, instances),
                Map.of("field.map", "type octile\nheight 40\nwidth 40\nmap\n" + (".".repeat(40) + "\n").repeat(40)));
    }

    private static TaskReport grade(String set, String className) {
        return JUDGE.grade(Sets.forClass(SETS.get(set), className), classes)
                .tasks()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bibs           | BothWays
            bibs           | WithLeastStep
            bibs           | ClosedOnBoth
            bibs, any side | ByTurns
            dls            | Limited
            dls            | NoCycleCheck
            dls            | DepthTable
            dls            | LimitedOnAStack
            tree           | TreeSearch
            tree           | PureTree
            tree           | GraphSearch
            tree by depth  | TreeByDepth
            hardest tree   | TreeSearch
            """)
    void aRightOneIsAccepted(String set, String className) {
        TaskReport task = grade(set, className);
        assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
        assertThat(task.instances()).allMatch(instance -> instance.message().isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bibs  | BlindBiAStar      | TOO_MANY_EXPANSIONS | stops-too-late         | the sum of the two sides' least g
            bibs  | ByTurns           | OUT_OF_ORDER        | sides-take-turns       | the least of both sides
            bibs  | Informed          | OUT_OF_ORDER        | other-algorithm        | as Bi-A* does
            dls   | FetchesAtTheLimit | TOO_MANY_EXPANSIONS | passes-its-limit       | states at the limit of 7 moves
            dls   | NeverStops        | TOO_MANY_EXPANSIONS | stops-too-late         | Does it stop at the first goal?
            dls   | Deepens           | OUT_OF_ORDER        | turns-back-too-soon    | less than 7 moves deep
            dls   | LimitedOnAQueue   | OUT_OF_ORDER        | other-algorithm        | Is it a depth-first search
            tree  | RefetchesItsPath  | TOO_MANY_EXPANSIONS | repeats-expansions     | one that remembers no state needs at most
            graph | TreeSearch        | TOO_MANY_EXPANSIONS | repeats-expansions     | skipped if it is already closed
            """)
    void aWrongOneIsToldWhy(String set, String className, Verdict verdict, String diagnosis, String message) {
        TaskReport task = grade(set, className);
        assertThat(task.message()).contains(message);
        assertThat(task.verdict()).as(task.message()).isEqualTo(verdict);
        assertThat(task.firstFailure().map(InstanceReport::diagnosis))
                .as(task.message())
                .contains(diagnosis);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bibs         | FirstContact     | stops-at-first-contact
            bibs         | MeetsOnlyWhenNew | misses-best-meeting
            dls, shallow | Visited          | skips-visited
            dls, shallow | OneTooDeep       | passes-its-limit
            dls, shallow | OneTooShallow    | gives-up
            tree         | TreeTestsEarly   | tests-goal-on-generation
            """)
    void probesFindWhatTheListedInstancesMiss(String set, String className, String diagnosis) {
        TaskReport task = grade(set, className);
        assertThat(task.score()).as(task.message()).isZero();
        assertThat(task.counterexample().map(InstanceReport::diagnosis))
                .as(task.message())
                .contains(diagnosis);
    }

    @Test
    void solversCanBeHandedLinearConflict() {
        ProblemSet informed = set("algorithm: astar, heuristic: linear-conflict, probes: false", HARD_BOARDS);
        TaskReport task = JUDGE.grade(Sets.forClass(informed, "GraphSearch"), classes)
                .tasks()
                .get(0);
        assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
        assertThat(task.expansions()).isLessThan(grade("graph", "GraphSearch").expansions());
    }

    @Test
    void aTreeSearchIsGivenNoInstanceThatItCannotEnd() {
        ProblemSet unsolvable = set("algorithm: astar, duplicates: tree", "[{puzzle: 2 1 3 / 4 5 _}]");
        assertThatThrownBy(() -> JUDGE.grade(Sets.forClass(unsolvable, "TreeSearch"), classes))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("might go round for ever");
    }
}
