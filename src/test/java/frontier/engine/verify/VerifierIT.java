package frontier.engine.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.common.BadFileException;
import frontier.engine.judge.report.Report;
import frontier.engine.problemset.SetFiles;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerifierIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    /** The bundled sets, and the corpora of right and wrong solvers on all four domains. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "problems/pathfinding",
                "problems/pacman",
                "problems/puzzles",
                "problems/roads",
                "problems/movement",
                "problems/sokoban",
                "src/test/resources/algorithms/open-list",
                "src/test/resources/algorithms/deepening"
            })
    void isSoundWithRightAndWrongSolutions(Path set) {
        Verifier.Verification result = JUDGE.verify(SetFiles.read(set));
        assertThat(result.problems()).isEmpty();
        assertThat(result.notes()).isEmpty();
        assertThat(result.reports().values()).anyMatch(Report::allAccepted).anyMatch(report -> !report.allAccepted());
    }

    @Test
    void listsEveryProblemOfAnUnsoundSet() {
        String yaml = """
                title: Unsound
                tasks:
                  - {id: first, class: First, kind: solver, algorithm: astar, points: 2, tiers: {0: 2, 5: 1}, instances: &one [
                      {graph: {start: S, goals: G, edges: [S G 1]}}]}
                  - {id: second, class: Second, kind: solver, algorithm: astar, points: 1, steps: 120, instances: *one}
                  - {id: third, class: Third, kind: solver, algorithm: idastar, points: 1, instances: [
                      {grid: a.map, cases: ["0,0,1,1,1.5"]}]}
                """;
        Verifier.Verification result = JUDGE.verify(Sets.files(
                yaml,
                Map.of(
                        "a.map",
                        "type octile\nheight 2\nwidth 2\nmap\n..\n..\n",
                        "solutions/a/First.java",
                        Java.solver("First", "", ""),
                        "solutions/a/Second.java",
                        Java.solver("Second", "", ""),
                        "solutions/a/expect.yaml",
                        "{first: ACCEPTED, second: ACCEPTED, third: ACCEPTED}")));
        assertThat(String.join("\n", result.problems()))
                .contains(
                        "set.yaml, line 7: the listed cost is 1.5",
                        "solutions/a/expect.yaml, line 1: third should be ACCEPTED, but is NOT_SUBMITTED",
                        "set.yaml, line 3: first: no solution reaches the tier of 2 points",
                        "set.yaml, line 5: second: even the most frugal solution");
        assertThat(result.notes())
                .satisfiesExactly(
                        note -> assertThat(note).startsWith("set.yaml, line 3: first: its tiers are unprotected"),
                        note -> assertThat(note).startsWith("set.yaml, line 6: third: no solution is accepted"));
    }

    @Test
    void notesWhereATreeSearchMustSkipItsOwnPath() {
        String yaml =
                "{title: T, tasks: [{id: t, class: C, kind: solver, algorithm: dls, depth: 30, points: 1, instances: [{graph: {start: S, goals: G, edges: [S A 1, S B 1, A S 1, A B 1, B S 1, B A 1, G S 1]}}]}]}";
        assertThat(JUDGE.verify(Sets.files(yaml, Map.of())).notes())
                .anyMatch(note -> note.contains("skip the states on the current path"));
    }

    @Test
    void listsEveryInstanceThatCannotBeJudgedAndTheWarningsToo() {
        String yaml = """
                title: Unjudgeable
                tasks:
                  - {id: t, class: C, kind: solver, algorithm: idastar, points: 2, tiers: {5: 1}, instances: [
                      {puzzle: 2 1 / 3 _},
                      {puzzle: 1 3 / 2 _}]}
                """;
        assertThatThrownBy(() -> JUDGE.verify(Sets.files(yaml, Map.of())))
                .hasMessageContainingAll(
                        "line 3: t: no tier earns", "line 4: puzzle:1 has no", "line 5: puzzle:2 has no");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kind: solver, algorithm: iddfs | {puzzle: 2 1 / 3 _} | has no solution, so iterative deepening might never end
            kind: solver, algorithm: astar | {puzzle: 2 1 3 4 / 5 6 7 8 / 9 10 11 _} | too many positions
            kind: planner | {pacman: a.lay, goal: food} | has no solution, which a planner has no way to say
            kind: planner | {puzzle: 1 _} | needs one of the keys pacman
            kind: heuristic | {puzzle: 1 _}, {pacman: a.lay} | must all be of one
            kind: heuristic, baselines: x-y | {puzzle: A A / B _} | must be one of zero, misplaced
            kind: heuristic, algorithm: astar | {puzzle: 1 _} | "algorithm" does not apply to a heuristic task
            kind: heuristic, after: t | {puzzle: 1 _} | which is no earlier code task
            kind: heuristic | {puzzle: 1 2 / 3 4} | has 0 blanks
            kind: heuristic | {puzzle: 1 2 / _} | must have 2 places
            kind: heuristic | {puzzle: AB _} | "AB" is not a tile
            kind: heuristic | {puzzle: 1 _, goal: 2 _} | same shape and tiles
            kind: heuristic | {pacman: a.lay, target: [0, 0]} | the target (0, 0) is a wall
            kind: heuristic | {pacman: ragged.lay} | ragged.lay, line 2: this row has 2 cells
            kind: solver, algorithm: mm | {pacman: a.lay, goal: food} | needs one goal state
            kind: solver, algorithm: astar | {pacman: a.lay, cost: east, heuristic: manhattan} | overestimates under
            kind: solver, algorithm: ucs | {pacman: wide.lay, cost: west} | in a maze over 40 wide
            kind: solver, algorithm: iddfs | {puzzle: 8 6 7 / 2 5 4 / 3 _ 1} | its reference algorithm gave up
            kind: heuristic, equals: misplaced | {puzzle: 1 _, heuristic: zero} | already names the heuristic
            kind: heuristic | {puzzle: 1 _, scramble: 5} | does nothing without "random"
            kind: solver, algorithm: dls | {puzzle: 1 _} | needs the key "depth"
            kind: solver, algorithm: dfs, depth: 3 | {puzzle: 1 _} | "depth" goes only with "algorithm: dls"
            kind: solver, algorithm: mm, duplicates: tree | {puzzle: 1 _} | "duplicates" goes only with dfs, bfs
            kind: solver, algorithm: bfs, duplicates: tree | {puzzle: 8 6 7 / 2 5 4 / 3 _ 1} | 2,000,000 nodes in memory
            kind: solver, algorithm: astar, heuristic: nilsson | {puzzle: 1 2 / 3 _} | must be one of zero
            kind: solver, algorithm: astar, heuristic: x-y | {puzzle: A A / B _} | x-y needs distinct tiles
            kind: heuristic, dominates: zero, require: none | {puzzle: 1 _} | compares admissible heuristics
            kind: solver, algorithm: wastar | {puzzle: 1 _} | needs the key "weight"
            """)
    void refusesWhatCannotBeJudged(String keys, String instances, String message) {
        SetFiles files = Sets.files(
                "{title: T, tasks: [{id: t, class: C, points: 1, %s, instances: [%s]}]}".formatted(keys, instances),
                Map.of(
                        "a.lay",
                        "%%%%%\n%P%.%\n%%%%%\n",
                        "wide.lay",
                        "P" + ".".repeat(40),
                        "ragged.lay",
                        "%%%\n%P\n%%%\n"));
        assertThatThrownBy(() -> JUDGE.verify(files))
                .isInstanceOf(BadFileException.class)
                .hasMessageContainingAll(", line ", message);
    }
}
