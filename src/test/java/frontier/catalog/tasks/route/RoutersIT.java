package frontier.catalog.tasks.route;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.intake.Upload;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Right and wrong routers in locked JVMs. They are one upload, so that they are compiled once. */
class RoutersIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final String MAP = """
            type octile
            height 10
            width 14
            map
            ...........@..
            ....@.......@.
            ...@...@@....@
            ..@....@@.....
            .@............
            .....@....@...
            ......@...@@@.
            .@@@...@......
            ...@.......@..
            ..............
            """;

    private static final String SET = """
            title: Routers
            tasks:
              - {id: theta, class: Theta, kind: route, smooth: true, bound: 2, points: 1, instances: &all [
                  {grid: a.map, cases: ["1,1,5,4", "0,0,13,0", "4,4,4,4"]}, {grid: a.map, random: 120, hidden: true}]}
              - {id: walker, class: Walker, kind: route, smooth: true, bound: 2, points: 1, instances: *all}
              - {id: scanner, class: Scanner, kind: route, smooth: true, bound: 2, points: 1, instances: *all}
              - {id: visibility, class: Visibility, kind: route, smooth: true, taut: true, bound: 1, points: 1, instances: *all}
              - {id: sampler, class: Sampler, kind: route, points: 1, instances: *all}
              - {id: slipper, class: Slipper, kind: route, points: 1, instances: *all}
              - {id: seamer, class: Seamer, kind: route, points: 1, instances: *all}
              - {id: one-pass, class: OnePass, kind: route, smooth: true, points: 1, instances: *all}
              - {id: too-long, class: Theta, kind: route, bound: 1.01, points: 1, instances: *all}
              - {id: uncentred, class: Uncentred, kind: route, points: 1, instances: &two [{grid: a.map, cases: ["1,1,5,4", "0,0,5,4"]}]}
              - {id: nothing, class: Nothing, kind: route, points: 1, instances: *two}
              - {id: careless, class: Careless, kind: route, points: 1, instances: [{mesh: a.mesh, random: 1}]}
              - {id: endless, class: Endless, kind: route, points: 1, instances: [{grid: a.map, random: 1}]}
              - {id: hurried, class: Walker, kind: route, steps: 1000, points: 1, instances: [{grid: a.map, cases: ["1,1,5,4"]}]}
            """;

    private static Map<String, TaskReport> tasks;

    @BeforeAll
    static void grade() {
        ProblemSet set = Sets.read(SET, Map.of("a.map", MAP, "a.mesh", "mesh 3 3 1 0 0 4 0 0 4 1 3 1 2 3 0 0 0"));
        tasks = JUDGE.grade(set, Upload.read(Path.of("src/test/resources/routers"))).tasks().stream()
                .collect(Collectors.toMap(TaskReport::id, task -> task));
    }

    @ParameterizedTest
    @ValueSource(strings = {"theta", "walker", "scanner", "visibility"})
    void acceptsACorrectRouter(String id) {
        TaskReport task = tasks.get(id);
        assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
        assertThat(task.instances())
                .hasSize(123)
                .allSatisfy(one -> assertThat(one.cost()).isGreaterThanOrEqualTo(one.optimalCost()));
        assertThat(task.steps()).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sampler   | WRONG_ANSWER | crosses-obstacle        | enters the blocked cell
            slipper   | WRONG_ANSWER | slips-between-obstacles | There is no gap between them
            seamer    | WRONG_ANSWER | crosses-obstacle        | along the seam between
            one-pass  | SUBOPTIMAL   | keeps-needless-point    | can be dropped
            too-long  | SUBOPTIMAL   | suboptimal              | This task allows 1.01 times that
            uncentred | WRONG_ANSWER | broken-path             | from centre to centre
            nothing   | WRONG_ANSWER | wrong-answer            | route returned null
            nothing   | WRONG_ANSWER | wrong-answer            | Point 2 of the route is null
            careless  | EXCEPTION    | throws                  | a neighbour of -1 is a wall
            endless   | OVER_BUDGET  | over-budget             | more than 100,000 points
            hurried   | OVER_BUDGET  | over-budget             | used all its 1,000 steps
            """)
    void refusesAWrongOne(String id, Verdict verdict, String diagnosis, String message) {
        assertThat(tasks.get(id).verdict()).isEqualTo(verdict);
        assertThat(tasks.get(id).instances()).anySatisfy(one -> {
            assertThat(one.diagnosis()).isEqualTo(diagnosis);
            assertThat(one.message()).contains(message);
        });
    }
}
