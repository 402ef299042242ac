package frontier.catalog.domains.pacman;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.BuiltIn;
import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.algorithms.depthfirst.DepthFirstRules;
import frontier.catalog.tasks.solver.SolverKind;
import frontier.common.Unpacker;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.judge.trace.SolverRules.Optimum;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.engine.reference.ReferenceSolver;
import frontier.search.Reachable;
import frontier.space.Definition;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.Heuristics;
import frontier.testing.RealJudge;
import frontier.testing.Searches;
import frontier.testing.Sets;
import frontier.testing.SharedData;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Pacman domain against the layouts, test cases and published counts of UC Berkeley's search project. */
class BerkeleyDataIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static String block(String text, String key) {
        return StringUtils.substringBetween(text, "\n" + key + ": \"\"\"", "\"\"\"");
    }

    private static String layout(String name) {
        if (name.endsWith(".lay")) {
            return SharedData.text("berkeley/layouts/" + name);
        }
        String question = name.startsWith("corner") ? "q6" : name.startsWith("food") ? "q7" : "q8";
        return block(SharedData.text("berkeley/test_cases/" + question + "/" + name), "layout");
    }

    private static Task task(String layout, String keys, String instanceKeys) {
        return Sets.read(
                        "{title: T, tasks: [{id: t, class: C, points: 1, %s, instances: [{pacman: a.lay, %s}]}]}"
                                .formatted(keys, instanceKeys),
                        Map.of("a.lay", layout(layout)))
                .tasks()
                .get(0);
    }

    @Test
    void everyRowOfTheTable() {
        List<Map<String, String>> rows = SharedData.table("berkeley/expected.tsv");
        assertThat(rows).hasSize(139);
        ReferenceSolver references = new ReferenceSolver(BuiltIn.CATALOG);
        for (Map<String, String> row :
                rows.stream().filter(row -> !row.get("cost").equals("-")).toList()) {
            String problem = row.get("problem");
            Task task = task(
                    row.get("layout"),
                    "kind: solver, algorithm: astar, ties: fifo, heuristic: "
                            + row.get("heuristic").replace("null", "zero"),
                    problem.startsWith("stay_") ? "cost: " + problem.substring(5) : "goal: " + problem);
            ReferenceResult reference = references.of(task).get(0);
            Definition definition = task.instances().get(0).definition();
            assertThat(List.of(reference.cheapest(), reference.costs().get("astar")))
                    .as("%s", row)
                    .containsOnly(Double.parseDouble(row.get("cost")));
            assertThat(reference.expansions().get("astar")).as("%s", row).isEqualTo(Long.parseLong(row.get("fifo")));
            assertThat(Searches.run(BestFirst.ASTAR, definition.open()).expansions())
                    .as("%s", row)
                    .isBetween(Long.parseLong(row.get("f_lt")), Long.parseLong(row.get("f_le")) - 1);
            if (!row.get("reachable").equals("-")) {
                assertThat(Reachable.within(definition.open(), Integer.MAX_VALUE))
                        .as("%s", row)
                        .isEqualTo(Integer.parseInt(row.get("reachable")));
            }
        }
    }

    @Test
    void depthFirstCountsAndNearestDots() {
        assertThat(SharedData.table("berkeley/order-dependent.tsv"))
                .hasSizeGreaterThan(20)
                .allSatisfy(row -> {
                    Task nearest = task(row.get("layout"), "kind: planner", "goal: nearest");
                    assertThat(new ReferenceSolver(BuiltIn.CATALOG)
                                    .of(nearest)
                                    .get(0)
                                    .cheapest())
                            .isEqualTo(Double.parseDouble(row.get("first_dot")));
                    if (row.get("layout").endsWith("Maze.lay")) {
                        ReferenceResult dfs = new ReferenceSolver(BuiltIn.CATALOG)
                                .of(task(row.get("layout"), "kind: solver, algorithm: dfs", "goal: position"))
                                .get(0);
                        assertThat(dfs.expansions().get("dfs")).isEqualTo(Long.parseLong(row.get("dfs_expanded")));
                        assertThat(dfs.costs().get("dfs")).isEqualTo(Double.parseDouble(row.get("dfs_steps")));
                    }
                });
    }

    /** Berkeley's own expansions, in both successor orders, are legal runs, and ours has as many as the first. */
    @Test
    void theGraphCasesOfTheFirstFourQuestions() throws IOException {
        int cases = 0;
        List<Algorithm> asked =
                List.of(DepthFirstRules.DFS, BestFirstRules.BFS, BestFirstRules.UCS, BestFirstRules.ASTAR);
        for (Algorithm algorithm : asked) {
            String question = "q" + (1 + asked.indexOf(algorithm));
            for (Map.Entry<String, byte[]> file : new Unpacker(name -> name.endsWith(".test"))
                    .folder(SharedData.file("berkeley/test_cases/" + question))
                    .entrySet()) {
                String test = new String(file.getValue(), UTF_8);
                if (block(test, "graph") != null) {
                    checkGraph(
                            algorithm,
                            test,
                            SharedData.text("berkeley/test_cases/" + question + "/"
                                    + file.getKey().replace(".test", ".solution")));
                    cases++;
                }
            }
        }
        assertThat(cases).isEqualTo(19);
    }

    private static void checkGraph(Algorithm algorithm, String test, String solution) {
        List<String[]> lines =
                block(test, "graph").strip().lines().map(StringUtils::split).toList();
        List<String[]> edges = lines.subList(2, lines.size());
        String table = Objects.requireNonNullElse(block(test, "heuristic"), "")
                .strip()
                .replace(" ", ": ")
                .replace("\n", ", ");
        Task task = Sets.read(
                        """
                        {title: T, tasks: [{id: t, class: C, points: 1, kind: solver, algorithm: %s, ties: fifo,
                         instances: [{graph: {start: %s, goals: %s, edges: %s, toGoal: {%s}}}]}]}""".formatted(
                                        algorithm.key(),
                                        lines.get(0)[1],
                                        Arrays.asList(lines.get(1)).subList(1, lines.get(1).length),
                                        edges.stream()
                                                .map(edge -> edge[0] + " " + edge[2] + " " + edge[3])
                                                .toList(),
                                        table),
                        Map.of())
                .tasks()
                .get(0);
        ReferenceResult reference =
                new ReferenceSolver(BuiltIn.CATALOG).of(task).get(0);
        Space space = task.instances().get(0).definition().open();
        List<String> names =
                IntStream.range(0, space.size()).mapToObj(space::describe).toList();
        for (String order : List.of("\n", "\nrev_")) {
            Function<String, String[]> field =
                    key -> StringUtils.split(StringUtils.substringBetween(solution, order + key + ": \"", "\""));
            List<Integer> path = new ArrayList<>(List.of(space.start()));
            for (String action : field.apply("solution")) {
                String here = names.get(path.get(path.size() - 1));
                path.add(names.indexOf(edges.stream()
                        .filter(edge -> edge[0].equals(here) && edge[1].equals(action))
                        .findFirst()
                        .orElseThrow()[2]));
            }
            Trace trace = new Trace(Arrays.stream(field.apply("expanded_states"))
                    .mapToInt(name -> Trace.call(Side.FORWARD, names.indexOf(name)))
                    .toArray());
            Ruling ruling = SolverKind.rules(task.rules().search().orElseThrow())
                    .judge(
                            space,
                            new Optimum(reference.cheapest(), reference.fewestSteps()),
                            trace,
                            new Outcome.Route(path));
            assertThat(ruling.verdict()).as(test + ruling.message()).isEqualTo(Verdict.ACCEPTED);
            if (order.equals("\n")) {
                assertThat(reference
                                .expansions()
                                .get(BuiltIn.CATALOG.referenceOf(algorithm).name()))
                        .as(test)
                        .isEqualTo(trace.size());
            }
        }
    }

    private static TaskReport grade(String layout, String goal, String body) {
        Task task = task(layout, "kind: heuristic, ties: fifo", "goal: " + goal);
        return JUDGE.grade(new ProblemSet("T", "", 256, List.of(task)), Heuristics.pacman("C", body))
                .tasks()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12517 | return food.size();
            9551 | return food.stream().mapToInt(dot -> manhattan(at, dot)).max().orElse(0);
            4137 | return food.stream().mapToInt(dot -> bfs(at, dot)).max().orElse(0);
            255 | return nearestPlusTree(at, food);
            """)
    void studentsHeuristicsOnTrickySearch(long expansions, String body) {
        TaskReport task = grade("trickySearch.lay", "food", body);
        assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
        assertThat(task.expansions()).isEqualTo(expansions);
        assertThat(task.instances().get(0).cost()).isEqualTo(60);
    }

    @Test
    void theHeuristicsThatBerkeleysAutograderMisses() {
        TaskReport inflated = grade(
                "trickySearch.lay",
                "food",
                "return at.equals(maze.start()) && food.size() == maze.food().size() ? 1 : 10 * food.size();");
        assertThat(inflated.verdict()).isEqualTo(Verdict.INADMISSIBLE);
        assertThat(inflated.message()).contains("estimate gave 10 at", "path from there to a goal costs 1.");
        TaskReport chain = grade("mediumCorners.lay", "corners", """
                int total = 0;
                while (!food.isEmpty()) {
                    Cell from = at;
                    at = Collections.min(food, Comparator.comparing(corner -> manhattan(from, corner)));
                    total += manhattan(from, at);
                    food.remove(at);
                }
                return total;""");
        assertThat(chain.verdict()).isEqualTo(Verdict.INCONSISTENT);
        assertThat(chain.message()).contains("with corners [", "on a move that costs 1");
    }
}
