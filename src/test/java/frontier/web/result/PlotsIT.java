package frontier.web.result;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.problemset.ProblemSet;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlotsIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    @Test
    void tasksShareAProblemsPointWhateverHeuristicEachIsHanded() throws IOException {
        ProblemSet set = Sets.read(
                """
                title: T
                tasks:
                  - {id: bibs, class: BiBS, kind: solver, algorithm: bibs, heuristic: zero, points: 1, probes: false, instances: &all [
                      {graph: {start: S, goals: G, edges: [S A 1, S B 1, A G 1], toGoal: {S: 2, A: 1, B: 5}}},
                      {grid: a.map, cases: ['5,10,15,10']},
                      {puzzle: 4 1 2 / 5 3 _}]}
                  - {id: dijkstra, class: Dijkstra, kind: solver, algorithm: ucs, points: 1, probes: false, instances: *all}
                  - {id: astar, class: AStar, kind: solver, algorithm: astar, points: 1, probes: false, instances: *all}
                """, Map.of("a.map", "type octile\nheight 21\nwidth 21\nmap\n" + (".".repeat(21) + "\n").repeat(21)));
        Plots plots = Plots.of(JUDGE.catalog(), 1, set, JUDGE.grade(set, Java.compile(Sets.TEXTBOOK)));
        assertThat(plots.points())
                .hasSize(3)
                .allSatisfy(
                        point -> assertThat(point.runs()).containsKeys("astar", "bibs", "dijkstra", "reference floor"));
        assertThat(plots.pairs()).contains(new Plots.Pair("bibs", "dijkstra"));
        Map<String, Plots.Run> onTheGrid = plots.points().get(1).runs();
        assertThat(onTheGrid.get("reference astar").expansions()).isEqualTo(10);
        assertThat(onTheGrid.get("reference astar in bibs").expansions())
                .as("without its heuristic, A* is another series")
                .isEqualTo(onTheGrid.get("reference dijkstra").expansions());
        assertThat(plots.series())
                .extracting(Plots.Series::title)
                .contains("Floor", "Reference A* in bibs")
                .doesNotContain("Reference Dijkstra in bibs");
    }
}
