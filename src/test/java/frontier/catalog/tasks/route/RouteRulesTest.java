package frontier.catalog.tasks.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import frontier.api.Cell;
import frontier.api.Point;
import frontier.catalog.BuiltIn;
import frontier.catalog.tasks.route.rules.RouteTask;
import frontier.catalog.tasks.route.rules.Trip;
import frontier.common.Decimals;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Scoring;
import frontier.engine.problemset.Verdict;
import frontier.engine.verify.SetWarnings;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteRulesTest {
    private static final String ROWS = "...../.@@../.@@../...@./.....";
    private static final Map<String, String> FILES = Map.of(
            "a.map",
            "type octile\nheight 5\nwidth 5\nmap\n" + ROWS.replace('/', '\n'),
            "wet.map",
            "type octile\nheight 1\nwidth 3\nmap\n.WS");

    /** A room that a wall with no thickness parts, from its bottom to its middle. */
    private static final String SLIT = "mesh 3 9 4  0 0  2 0  4 0  0 2  2 2  4 2  0 4  2 4  4 4\n"
            + "1 4 1 2 5 4 0 0 -2 3\n1 4 2 3 6 5 -1 0 0 4\n1 4 4 5 8 7 0 1 4 0\n1 4 5 6 9 8 3 2 0 0";

    private static Ruling rule(String keys, Trip trip, String route) {
        RouteTask task =
                (RouteTask) Routes.task(keys, "{grid: a.map, random: 1}", FILES).rules();
        return task.rule(trip, Routes.points(route), Routes.shortest(trip));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''            | .5,.5 3,1 4.5,2.5                  | ACCEPTED     | ''
            bound: 1,     | .5,.5 .5,.5 3,1 3,1 4.5,2.5 4.5,2.5 | ACCEPTED     | ''
            bound: 1,     | .5,.5 2.9999999,1.0000001 4.5,2.5  | ACCEPTED     | ''
            taut: true,   | .5,.5 3.00001,.99999 3.75,1.75 4.5,2.5 | ACCEPTED  | ''
            smooth: true, | .5,.5 3.5,.5 3.5,.5 4.5,2.5        | ACCEPTED     | ''
            ''            | .5,.5 2.9999,1.0001 4.5,2.5        | WRONG_ANSWER | enters the blocked cell (2, 1)
            ''            | .5,.5 4.5,2.5                      | WRONG_ANSWER | Segment 1, from (0.5, 0.5) to (4.5, 2.5), enters the blocked cell (1, 1) at (1.5, 1). Does your line of sight
            ''            | .5,.5 0,2 4,2 4.5,2.5              | WRONG_ANSWER | runs from (1, 2) along the seam between the blocked cell (1, 1) and the blocked cell (1, 2)
            ''            | .5,.5 1,3 2,4 4,2 4.5,2.5          | WRONG_ANSWER | passes through (3, 3), where the blocked cell (2, 2) and the blocked cell (3, 3) meet
            ''            | .5,.5 1,3 3,3 3,3 4.5,2.5          | WRONG_ANSWER | Segment 4, from (3, 3) to (4.5, 2.5), passes through (3, 3)
            ''            | .5,.5 3,-1 4.5,2.5                 | WRONG_ANSWER | crosses the wall from (0, 0) to (5, 0)
            ''            | 0,0 4,2                            | WRONG_ANSWER | begins at (0, 0), but the start is (0.5, 0.5). A route goes from centre to centre
            ''            | 4.5,2.5 3,1 .5,.5                  | WRONG_ANSWER | Reverse it
            ''            | .5,.5                              | WRONG_ANSWER | ends at (0.5, 0.5), but the goal is (4.5, 2.5)
            ''            | ''                                 | WRONG_ANSWER | But there is one, of length 4.6708301
            ''            | .5,.5 NaN,1 4.5,2.5                | WRONG_ANSWER | Point 2 of the route, (NaN, 1), is not a place
            ''            | -Infinity,.5 4.5,2.5               | WRONG_ANSWER | Point 1 of the route, (-Infinity, 0.5), is not a place
            ''            | .5,.5 1e300,1 4.5,2.5              | WRONG_ANSWER | is far outside the map
            bound: 1.05,  | .5,.5 4.5,.5 4.5,2.5               | SUBOPTIMAL   | The route is 6 long, and the shortest is 4.6708301. This task allows 1.05 times that.
            smooth: true, | .5,.5 1.5,.5 3.5,.5 4.5,2.5        | SUBOPTIMAL   | Point 2 of the route, (1.5, 0.5), can be dropped
            taut: true,   | .5,.5 3.5,.5 4.5,2.5               | SUBOPTIMAL   | Point 2 of the route, (3.5, 0.5), is a turn, but is not at a corner
            taut: true,   | .5,.5 1,1 3,1 4.5,2.5              | SUBOPTIMAL   | (1, 1), is at a corner, but the obstacle is not inside the turn
            """)
    void rulesOnARoute(String keys, String route, Verdict verdict, String message) {
        Ruling ruling = rule(keys, Routes.onGrid(ROWS, new Cell(0, 0), new Cell(4, 2)), route);
        assertThat(ruling.verdict()).as(ruling.message()).isEqualTo(verdict);
        assertThat(ruling.message()).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ../.. | 0 | .5,.5         | ACCEPTED     | 0
            ../.. | 0 | .5,.5 .5,.5   | ACCEPTED     | 0
            ../.. | 0 | ''            | WRONG_ANSWER | -1
            .@/@. | 1 | ''            | ACCEPTED     | -1
            .@/@. | 1 | .5,.5 1.5,1.5 | WRONG_ANSWER |
            @./.. | 1 | ''            | ACCEPTED     | -1
            @./.. | 1 | .5,.5 1.5,1.5 | WRONG_ANSWER |
            """)
    void theStartMayBeTheGoalAndThereMayBeNoRoute(String rows, int goal, String route, Verdict verdict, Double cost) {
        Ruling ruling = rule(
                "bound: 1, smooth: true, taut: true,",
                Routes.onGrid(rows, new Cell(0, 0), new Cell(goal, goal)),
                route);
        assertThat(ruling).extracting(Ruling::verdict, Ruling::cost).containsExactly(verdict, cost);
    }

    @Test
    void aWallWithNoThicknessMustBeGoneRound() {
        Trip trip = Routes.onMesh(SLIT, new Point(1, 1), new Point(3, 1));
        assertThat(ShortestRoute.of(trip)).isEqualTo(Routes.points("1,1 2,2 3,1"));
        assertThat(rule("taut: true,", trip, "1,1 2,2 3,1").verdict()).isEqualTo(Verdict.ACCEPTED);
        assertThat(rule("", trip, "1,1 2,1 2,2 2,1 3,1").verdict()).isEqualTo(Verdict.ACCEPTED);
        assertThat(rule("", trip, "1,1 3,1").message()).contains("crosses the wall from (2, 0) to (2, 2) at (2, 1)");
        assertThat(rule("", trip, "1,1 2,1 3,1").verdict()).isEqualTo(Verdict.WRONG_ANSWER);
    }

    @Test
    void aRouteThatCrossesTheMapWithoutEndIsStopped() {
        String rows =
                IntStream.range(0, 200).mapToObj(y -> y % 2 == 0 ? ".." : ".@").collect(Collectors.joining("/"));
        Trip trip = Routes.onGrid(rows, new Cell(0, 0), new Cell(0, 199));
        assertThat(rule("", trip, ".5,.5 .5,199.5 ".repeat(50_000)).verdict()).isEqualTo(Verdict.OVER_BUDGET);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''              | {grid: a.map, random: 1, cutCorners: true}     | Remove that key
            ''              | {grid: a.map, random: 1, heuristic: zero}      | a router is handed no heuristic
            ''              | {grid: wet.map, random: 1}                     | both water and land
            ''              | {grid: wet.map, random: 1, terrain: {W: blocked, S: 3}} | "S" must cost 1 or be blocked
            ''              | {puzzle: 1 _}                                  | needs one of the keys grid, mesh
            'tiers: {0.05: 1},' | {grid: a.map, random: 1}                   | none can be below 1
            bound: 0.9,     | {grid: a.map, random: 1}                       | a number from 1 to 1000
            """)
    void refusesATaskThatCouldNotBeJudgedFairly(String keys, String entry, String message) {
        assertThatThrownBy(() -> Routes.set(keys, entry, FILES))
                .hasMessageContaining("set.yaml, line 1: ")
                .hasMessageContaining(message);
    }

    @Test
    void comparesAListedLengthOnAMeshButNotAGridsCost() {
        ReferenceSearches searches = new ReferenceSearches(BuiltIn.CATALOG);
        assertThat(SetWarnings.of(Routes.set("", "{grid: a.map, cases: ['0,0,4,2,99']}", FILES), searches))
                .isEmpty();
        assertThat(SetWarnings.of(
                        Routes.set("", "{mesh: a.mesh, cases: ['1,1,3,1,2.828', '1,1,3,1,2']}", Map.of("a.mesh", SLIT)),
                        searches))
                .singleElement()
                .asString()
                .contains("the listed cost is 2, but the cheapest path costs 2.828427125");
    }

    private static InstanceReport report(boolean hidden, double length, double shortest) {
        ObjectMapper json = new ObjectMapper();
        return json.convertValue(
                Map.of(
                        "name",
                        "a",
                        "hidden",
                        hidden,
                        "counted",
                        true,
                        "verdict",
                        "ACCEPTED",
                        "share",
                        1,
                        "cost",
                        length,
                        "optimalCost",
                        shortest,
                        "tierShare",
                        Math.max(0, shortest) / 400,
                        "message",
                        ""),
                InstanceReport.class);
    }

    @ParameterizedTest
    @CsvSource({"101, 303, 2, 2", "102, 300, 1, 2", "100, 312, 2, 1", "100, 330, 2, 0", "100.9, 305, 2, 2"})
    void tiersAreOnTheRatioAndHiddenRoutesConfirmThem(double visible, double hidden, double shown, double earned) {
        Scoring scoring = Routes.task("tiers: {1.05: 1, 1.01: 2},", "{grid: a.map, random: 1}", FILES)
                .scoring();
        TaskReport task = TaskReport.of(
                "r", scoring, List.of(report(false, visible, 100), report(false, -1, -1), report(true, hidden, 300)));
        assertThat(task.visibleOnly().score()).isEqualTo(shown);
        assertThat(task.score()).isEqualTo(earned);
        assertThat(task.visibleOnly().describeTotal()).isEqualTo(Decimals.show(visible / 100) + " times the shortest");
    }
}
