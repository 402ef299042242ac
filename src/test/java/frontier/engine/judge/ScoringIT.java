package frontier.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.Report;
import frontier.engine.problemset.Verdict;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ScoringIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    /** First is right on the visible instance alone; Second is always right; Third is missing. */
    private static final Map<String, byte[]> CLASSES =
            Java.firstAndSecond("if (!problem.start().toString().equals(\"S\")) return null;", "");

    private static Report grade(String... tasks) {
        String instances = "kind: solver, algorithm: astar, instances: [{graph: {start: S, goals: G, edges: [S G 1]}},"
                + " {graph: {start: X, goals: G, edges: [X G 1]}, hidden: true}]";
        String yaml = Arrays.stream(tasks)
                .map(task -> "{" + task + (task.contains("written") ? "" : ", " + instances) + "}")
                .collect(Collectors.joining(", ", "{title: T, tasks: [", "]}"));
        return JUDGE.grade(Sets.read(yaml, Map.of()), CLASSES);
    }

    private static List<Double> totals(Report report) {
        return List.of(
                report.score(),
                report.maxScore(),
                report.forStudent(false).score(),
                report.forStudent(true).score());
    }

    @Test
    void aBonusAddsToTheScoreButNotToTheMostAndAWrittenTaskToNeither() {
        assertThat(totals(grade(
                        "id: a, class: Second, points: 0.1",
                        "id: b, class: Second, points: 0.2, bonus: true",
                        "id: w, kind: written, points: 4")))
                .containsExactly(0.3, 0.1, 0.3, 0.3);
    }

    @Test
    void theBestOfAGroupCounts() {
        assertThat(totals(grade(
                        "id: a, class: First, points: 5, group: g",
                        "id: b, class: Second, points: 2, group: g",
                        "id: c, class: Third, points: 6, group: g")))
                .containsExactly(2.0, 6.0, 5.0, 2.0);
    }

    @Test
    void aPrerequisiteThatFailsOnlyOnHiddenInstancesShowsOnlyOnRelease() {
        Report report = grade(
                "id: a, class: First, points: 1",
                "id: b, class: Second, points: 2, after: a",
                "id: c, class: Second, points: 4, after: [b]");
        assertThat(totals(report)).containsExactly(0.0, 7.0, 7.0, 0.0);
        assertThat(report.tasks().get(1).verdict()).isEqualTo(Verdict.ACCEPTED);
        assertThat(report.forStudent(true).tasks().get(1).message()).contains("only once a is accepted");
        assertThat(report.forStudent(false).tasks())
                .allMatch(task -> task.message().isEmpty());
    }

    @Test
    void whollyHiddenWorkNeitherBlocksNorEarnsBeforeRelease() {
        String graph = "graph: {start: S, goals: G, edges: [S G 1]}";
        Report report = JUDGE.grade(Sets.read("""
                title: T
                tasks:
                  - {id: a, class: Second, kind: solver, algorithm: astar, points: 1, instances: [{%1$s, hidden: true}]}
                  - {id: b, class: Second, kind: solver, algorithm: astar, points: 2, after: a, instances: [{%1$s}]}
                  - {id: c, class: Second, kind: solver, algorithm: astar, points: 4, tiers: {0: 4},
                     instances: [{%1$s, counted: false}, {%1$s, hidden: true}]}
                """.formatted(graph), Map.of()), CLASSES);
        assertThat(totals(report)).containsExactly(3.0, 7.0, 2.0, 3.0);
    }

    @Test
    void instancesAndVerdictsCanEarnShares() {
        assertThat(totals(grade("id: a, class: First, points: 4, scoring: per-instance")))
                .containsExactly(2.0, 4.0, 4.0, 2.0);
        assertThat(totals(grade("id: a, class: First, points: 4, shares: {WRONG_ANSWER: 0.25}")))
                .containsExactly(1.0, 4.0, 4.0, 1.0);
    }
}
