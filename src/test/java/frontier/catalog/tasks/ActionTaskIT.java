package frontier.catalog.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActionTaskIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final Map<String, String> FILES = Map.of(
            "hall.lay", "%%%%%%%\n%. P .%\n%%%.%%%\n%%%%%%%\n", "room.lay", "%%%%%%\n%.  .%\n% P. %\n%.. .%\n%%%%%%\n");

    private static TaskReport grade(String keys, String instance, String source) {
        ProblemSet set = Sets.read(
                "{title: T, tasks: [{id: t, class: C, points: 2, %s, instances: [%s]}]}".formatted(keys, instance),
                FILES);
        return JUDGE.grade(set, Java.compile(Map.of("C.java", "import frontier.api.*; import java.util.*;" + source)))
                .tasks()
                .get(0);
    }

    @Test
    void aFormulationsMovesCostOne() {
        TaskReport task = grade("kind: formulation", "{puzzle: _ 1}", """
                class C implements PuzzleFormulation, Problem<Integer> {
                    public Problem<Integer> formulate(Board start, Board goal) { return this; }
                    public Integer start() { return 0; }
                    public boolean isGoal(Integer state) { return state == 1; }
                    public List<Step<Integer>> successors(Integer state) { return List.of(new Step<>(1, "Right", 0)); }
                }""");
        assertThat(task.verdict()).isEqualTo(Verdict.WRONG_ANSWER);
        assertThat(task.message()).contains("Every move here costs 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nearest | South | ACCEPTED | 2 | ``
            nearest | West West | SUBOPTIMAL | 0 | has 2 actions, but 1 are enough
            nearest | North | WRONG_ANSWER | 0 | Action 1 is North, which cannot be done at (3, 2)
            nearest | Stop | WRONG_ANSWER | 0 | Action 1 is "Stop"
            food | South North West West East East East East | ACCEPTED | 2 | ``
            food | West West East East South North East East West | ACCEPTED | 1 | At most 8 would earn 2 points
            food | South North West West | WRONG_ANSWER | 0 | end at (1, 2) with food [(5, 2)]
            """)
    void planners(String goal, String actions, Verdict verdict, double score, String message) {
        TaskReport task = grade(
                "kind: planner, tiers: {8: 2, 9: 1}",
                "{pacman: hall.lay, goal: " + goal + "}",
                "class C implements PacmanPlanner { public List<String> plan(Maze m) { return List.of(\"" + actions
                        + "\".split(\" \")); } }");
        assertThat(task.verdict()).as(task.message()).isEqualTo(verdict);
        assertThat(task.score()).isEqualTo(score);
        assertThat(task.message()).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            record State(Cell at, Collection<Cell> seen) {} | HashSet | "North", "South" | ACCEPTED | ``
            record State(Cell at, Collection<Cell> seen) {} | ArrayList | "North", "South" | TOO_MANY_EXPANSIONS | the order of visits
            record State(Cell at, Collection<Cell> seen) {} | HashSet | "South", "North" | WRONG_ANSWER | which is not a goal
            record State(Cell at, Collection<Cell> seen) { public int hashCode() { while (true) {} } } | HashSet | "North", "South" | OVER_BUDGET | hashCode
            """)
    void formulations(String state, String visited, String upAndDown, Verdict verdict, String message) {
        TaskReport task = grade(
                "kind: formulation, steps: 50000000",
                "{pacman: room.lay, goal: corners}, {pacman: room.lay, goal: food}",
                """
                %s
                class C implements MazeFormulation {
                    public Problem<State> formulate(Maze maze) {
                        return new Problem<>() {
                            public State start() { return new State(maze.start(), new %2$s<>()); }
                            public boolean isGoal(State s) { return s.seen().containsAll(maze.food()); }
                            public List<Step<State>> successors(State s) {
                                List<Step<State>> steps = new ArrayList<>();
                                for (int i = 0; i < 4; i++) {
                                    Cell to = new Cell(s.at().x() + new int[] {0, 0, 1, -1}[i], s.at().y() + new int[] {1, -1, 0, 0}[i]);
                                    Collection<Cell> seen = new %2$s<>(s.seen());
                                    if (maze.food().contains(to) && !seen.contains(to)) seen.add(to);
                                    if (!maze.isWall(to)) steps.add(new Step<>(new State(to, seen), List.of(%3$s, "East", "West").get(i), 1));
                                }
                                return steps;
                            }
                        };
                    }
                }""".formatted(state, visited, upAndDown));
        assertThat(task.verdict()).as(task.message()).isEqualTo(verdict);
        assertThat(task.message()).contains(message);
    }
}
