package frontier.engine.verify;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.BuiltIn;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.problemset.ProblemSet;
import frontier.testing.Sets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SetWarningsTest {
    private static final Map<String, String> FILES = Map.of(
            "yard.map", "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n",
            "a.txt", "0,0,3,0,3\n2,0,3,1,1.5\n0,1,1,0,1.5\n",
            "b.txt", "3,0,2,1,1.5\n",
            "mixed.txt", "2,0,3,1,1.41\n3,0,2,1,1.5\n" + "0,0,3,0,9\n".repeat(7),
            "bare.lay", "%%%%\n%P %\n%%%%\n",
            "walled.lay", "%%%%%\n%P%.%\n%%%%%\n");

    private static ProblemSet set(String instances) {
        String task = "{id: %s, class: C, kind: solver, algorithm: astar, points: 1, instances: [%s]}";
        return Sets.read(
                "{title: T, tasks: [" + task.formatted("a", instances) + ", " + task.formatted("b", instances) + "]}",
                FILES);
    }

    private static List<String> warnings(String instances) {
        return SetWarnings.of(set(instances), new ReferenceSearches(BuiltIn.CATALOG));
    }

    @Test
    void costsThatFitAnotherRuleAreToldOnce() {
        assertThat(warnings("{grid: yard.map, cases: a.txt}, {grid: yard.map, cases: b.txt}"))
                .singleElement()
                .asString()
                .startsWith("a.txt, line 2: the listed cost is 1.5")
                .contains("3 costs in a.txt, b.txt disagree", "\"Alberta: ", "\"diagonal: 1.5, cutCorners: true\"");
    }

    @Test
    void noRuleIsAdvisedThatWouldBreakTheCostsThatAgree() {
        assertThat(warnings("{grid: yard.map, cases: mixed.txt}"))
                .hasSize(8)
                .noneMatch(warning -> warning.contains("Choose"));
    }

    @Test
    void pointlessInstancesAreNoted() {
        ProblemSet set = set("{grid: yard.map, cases: ['1,1,0,0', '0,0,3,2']}, {pacman: bare.lay, goal: food},"
                + " {pacman: walled.lay, goal: food}");
        assertThat(SetWarnings.slips(set, BuiltIn.CATALOG))
                .satisfiesExactly(
                        note -> assertThat(note).startsWith("set.yaml, line 1: the start (1, 1) cannot be stood on."),
                        note -> assertThat(note).contains("cannot reach every dot"));
        for (String bundled : List.of("pathfinding", "pacman", "puzzles")) {
            assertThat(SetWarnings.slips(Sets.bundled(bundled, 0), BuiltIn.CATALOG))
                    .isEmpty();
        }
    }
}
