package frontier.catalog.tasks.solver.probes;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.SmallGraph;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Probes, shrinking and diagnoses, on model-written solvers in locked JVMs. */
class ProbingIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final Path SLIPS = Path.of("src/test/resources/slips");
    private static final Path MEETING = SLIPS.resolve("meeting-only-when-new");

    /** It shows unequal costs and one-way moves, but the sides never meet at a state whose g has been lowered. */
    private static final String MILD = """
            {graph: {start: S, goals: [G], edges: [S A 1, A B 2, B C 4, C G 5, S X 12, X G 10, C S 1, A Y 1]}}""";

    private static final Map<String, String> OPEN_MAP =
            Map.of("open.map", "type octile\nheight 12\nwidth 12\nmap\n" + "............\n".repeat(12));

    private static ProblemSet set(String className, String keys, String instances) {
        return Sets.read(
                "{title: T, tasks: [{id: t, class: %s, kind: solver, points: 4, %s, instances: [%s]}]}"
                        .formatted(className, keys, instances),
                OPEN_MAP);
    }

    private static TaskReport grade(ProblemSet set, Map<String, byte[]> classes) {
        return JUDGE.grade(set, classes).tasks().get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            meeting-only-when-new | pathfinding | biastar | SUBOPTIMAL          | misses-best-meeting  | gets a lower g
            meeting-only-when-new | pathfinding | mm      | SUBOPTIMAL          | misses-best-meeting  | gets a lower g
            iddfs-by-cost         | puzzles     | iddfs   | SUBOPTIMAL          | limits-cost          | count moves
            ida-bound-plus-one    | puzzles     | idastar | SUBOPTIMAL          | bound-rises-too-far  | rather than by 1
            ida-eager-successors  | puzzles     | idastar | TOO_MANY_EXPANSIONS | expands-beyond-bound | before the state's f is tested
            int-costs-pacman      | pacman      | astar   | OUT_OF_ORDER        | casts-to-int         | cast to int
            ucs-int-cast          | pacman      | ucs     | SUBOPTIMAL          | casts-to-int         | cast to int
            ignores-costs         | pacman      | astar   | SUBOPTIMAL          | ignores-costs        | step.cost()
            treeset-drops-ties    | pacman      | astar   | SUBOPTIMAL          | drops-ties           | loses a generated state
            """)
    void aSlipIsNamed(String folder, String set, String taskId, Verdict verdict, String code, String advice)
            throws IOException {
        TaskReport task = grade(Sets.visiblePart(set, taskId), Java.compile(SLIPS.resolve(folder)));

        assertThat(task.verdict()).as(task.message()).isEqualTo(verdict);
        assertThat(task.message()).contains(advice);
        assertThat(task.instances())
                .filteredOn(InstanceReport::failed)
                .allSatisfy(instance -> assertThat(instance.diagnosis()).isEqualTo(code))
                .allSatisfy(instance -> assertThat(instance.message()).doesNotContain("goal tested", "greedy"));
    }

    @Test
    void aBoundThatRisesToTheLargestOverflowIsNamed() throws IOException {
        String source = Files.readString(SLIPS.resolve("ida-eager-successors/IDAStar.java"))
                .replace("List<Step<S>> steps = problem.successors(state);", "")
                .replace(": steps", ": problem.successors(state)")
                .replace("Double.POSITIVE_INFINITY", "0")
                .replace("Math.min", "Math.max");

        TaskReport task = grade(Sets.visiblePart("puzzles", "idastar"), Java.compile(Map.of("IDAStar.java", source)));

        assertThat(task.instances().get(0).diagnosis()).as(task.message()).isEqualTo("bound-rises-too-far");
    }

    @ParameterizedTest
    @CsvSource({"iddfs", "idastar"})
    void aVisitedSetIsNamed(String taskId) throws IOException {
        TaskReport task = grade(
                Sets.visiblePart("puzzles", taskId), Java.compile(Path.of("problems/puzzles/solutions/visited-set")));

        assertThat(task.instances().get(0).diagnosis()).as(task.message()).isEqualTo("skips-visited");
    }

    @Test
    void theCounterexampleComesFirstCountsTowardNoTotalAndCannotBeSmaller() throws IOException {
        Map<String, byte[]> classes = Java.compile(MEETING);
        TaskReport unprobed = grade(set("MM", "algorithm: mm, probes: false", MILD), classes);
        TaskReport task = grade(set("MM", "algorithm: mm", MILD), classes);

        assertThat(unprobed.verdict()).isEqualTo(Verdict.ACCEPTED);
        assertThat(task.verdict()).isEqualTo(Verdict.SUBOPTIMAL);
        assertThat(task.score()).isZero();
        assertThat(task.instances()).extracting(InstanceReport::name).containsExactly("counterexample", "graph:1");
        assertThat(List.of(task.expansions(), task.steps())).containsExactly(unprobed.expansions(), unprobed.steps());

        SmallGraph graph = task.instances().get(0).graph();
        StringBuilder pasted = new StringBuilder("{graph: " + graph.describe() + "}");
        for (SmallGraph.Move gone : graph.edges()) {
            List<SmallGraph.Move> rest =
                    graph.edges().stream().filter(edge -> !edge.equals(gone)).toList();
            pasted.append(", {graph: " + new SmallGraph(graph.states(), rest).describe() + "}");
        }
        List<InstanceReport> again = grade(set("MM", "algorithm: mm, probes: false", pasted.toString()), classes)
                .instances();
        assertThat(task.message()).contains(again.get(0).message(), graph.describe());
        assertThat(again.get(0).verdict()).isEqualTo(Verdict.SUBOPTIMAL);
        assertThat(again.subList(1, again.size())).hasSizeBetween(3, 7).noneMatch(InstanceReport::failed);
    }

    @Test
    void scoredByInstanceItIsOneMoreInstance() throws IOException {
        String hidden = MILD.replace("]}}", "]}, hidden: true}");
        ProblemSet set = set("MM", "algorithm: mm, scoring: per-instance", String.join(",", hidden, MILD, MILD));

        TaskReport task = grade(set, Java.compile(MEETING));

        assertThat(task.instances()).extracting(InstanceReport::hidden).containsExactly(false, true, false, false);
        assertThat(task.score()).isEqualTo(3);
    }

    @Test
    void aSolverMayRelyOnWhatItsAssignmentNeverShows() throws IOException {
        Map<String, byte[]> countsMoves = Java.compile(SLIPS.resolve("ignores-costs"));
        String unitCosts = "{grid: open.map, cases: ['0,0,11,7'], moves: 4}";

        assertThat(grade(set("AStar", "algorithm: astar", unitCosts), countsMoves)
                        .verdict())
                .isEqualTo(Verdict.ACCEPTED);
    }

    /** A right A*, with some of its text replaced. */
    private static Map<String, byte[]> aStar(String... pairs) throws IOException {
        String source = Files.readString(SLIPS.resolve("ignores-costs/AStar.java"))
                .replace("node.g + 1", "node.g + step.cost()");
        for (int i = 0; i < pairs.length; i += 2) {
            assertThat(source).contains(pairs[i]);
            source = source.replace(pairs[i], pairs[i + 1]);
        }
        return Java.compile(Map.of("AStar.java", source));
    }

    @Test
    void aSolverMayRelyOnItsDomainsMoves() throws IOException {
        Map<String, byte[]> fourNamedMoves = aStar(
                "double g =",
                "int way = List.of(\"Up\", \"Down\", \"Left\", \"Right\").indexOf(step.action()); Objects.checkIndex(way, 4); double g =");

        assertThat(grade(set("AStar", "algorithm: astar", "{puzzle: 8 6 7 / 2 5 4 / 3 _ 1}"), fourNamedMoves)
                        .verdict())
                .isEqualTo(Verdict.ACCEPTED);
    }

    @Test
    void aSolverThatNeverEndsOnASmallGraphIsShownOne() throws IOException {
        TaskReport task = grade(
                set("AStar", "algorithm: astar", MILD.replace("C S 1", "Y X 1").replace("S X 12", "S X 13")),
                aStar("if (!closed.add(node.state)) continue;", "while (!closed.add(node.state)) {}"));

        assertThat(task.instances().get(0).verdict()).isEqualTo(Verdict.OVER_BUDGET);
        assertThat(task.instances().get(0).graph().states()).hasSizeLessThanOrEqualTo(8);
        assertThat(task.instances().get(1).verdict()).isEqualTo(Verdict.ACCEPTED);
    }

    @Test
    void aHiddenInstancesStatesSayNothingOfThemselves() {
        String prints = """
                S start = problem.start();
                Step<S> step = problem.successors(start).get(0);
                System.out.print(start + " " + start.hashCode() + " " + step.state() + " " + step.action());""";
        String instances = """
                {grid: open.map, cases: ['3,4,3,3'], hidden: true}, {grid: open.map, cases: ['9,9,9,8'], hidden: true},
                {graph: {start: Here, goals: [There], edges: [Here There 1]}, hidden: true},
                {graph: {start: Here, goals: [There], edges: [Here There 1]}}""";

        List<String> outputs =
                grade(set("First", "algorithm: any", instances), Java.firstAndSecond(prints, "")).instances().stream()
                        .map(InstanceReport::output)
                        .toList();

        assertThat(outputs.get(0)).startsWith("#0 0 #1").isEqualTo(outputs.get(1));
        assertThat(outputs.subList(2, 4)).containsExactly("#0 0 #1 #0->#1", "Here 0 There Here->There");
    }
}
