package frontier.engine.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import frontier.catalog.BuiltIn;
import frontier.common.BadFileException;
import frontier.engine.problemset.Draws;
import frontier.engine.problemset.SetFiles;
import frontier.testing.Sets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each test gives every mistake that is told, so one that only follows from another fails it too. */
class SetCheckTest {
    private static final String YARD = "type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n";

    private static List<String> mistakes(SetFiles files) {
        return catchThrowableOfType(
                        BadFileException.class, () -> SetCheck.read(BuiltIn.CATALOG, files, new Draws(0, true)))
                .problems();
    }

    private static void assertTold(SetFiles files, String beginnings) {
        assertThat(mistakes(files))
                .zipSatisfy(
                        beginnings.lines().toList(),
                        (told, beginning) -> assertThat(told).startsWith(beginning));
    }

    private static SetFiles solver(String instances, Map<String, String> files) {
        return Sets.files(
                "title: T\ntasks:\n- {id: t, class: C, kind: solver, algorithm: astar, points: 1, instances: [\n"
                        + instances + "]}",
                files);
    }

    @Test
    void mistakesOfKeysFilesAndCostsAreToldTogether() {
        assertTold(SetFiles.read(Path.of("src/test/resources/sets/many-mistakes")), """
                set.yaml, line 2: a set has no key "due". Its keys are title, heapMegabytes, tasks.
                set.yaml, line 7: "algorithm" must be one of
                set.yaml, line 8: "points" must be a number
                set.yaml, line 10: the set has no file "yrd.map". Did you mean "yard.map"?
                yard.txt, line 2: expected "sx,sy,gx,gy,cost"
                yard.txt, line 3: the listed cost is 7, but the cheapest path costs 3
                yard.txt, line 4: the goal (9, 9) is outside
                """);
    }

    @Test
    void everyKeyOfATaskIsReadWhateverItsOthersAre() {
        String yaml = """
                titel: T
                tasks:
                  - id: a b
                    kind: slover
                    algorithm: wastar
                    sides: both
                    pionts: 2
                    steps: many
                    shares: {WRONG: 1, SUBOPTIMAL: 2}
                    instances: [{puzzle: 1 _, hidden: maybe}]
                  - id: second
                    class: my.Second
                    kind: heuristic
                    require: some
                    bound: 0
                    points: 3
                    tiers:
                      few: 1
                      10: all
                    after: [a b, third]
                    instances: [{puzzle: 1 _}]
                  - {id: third, class: T, kind: essay, points: 3, tiers: {5: 1}, instances: [{pacman: none.lay}]}
                  - {id: third, kind: written, points: 1, class: C, ties: no}
                """;
        Map<String, String> files = Map.of(
                "solutions/a/expect.yaml", "secnod: ACCEPTED\nthird: FINE\n",
                "solutions/b/B.java", "");
        assertTold(Sets.files(yaml, files), """
                set.yaml, line 1: a set has no key "titel". Did you mean "title"?
                set.yaml, line 3: "id" must be up to 40
                set.yaml, line 3: a task needs the key "weight".
                set.yaml, line 3: a task needs the key "class".
                set.yaml, line 4: "kind" must be one of
                set.yaml, line 6: "sides" must be one of
                set.yaml, line 7: a task has no key "pionts". Did you mean "points"?
                set.yaml, line 8: "steps" must be a number
                set.yaml, line 9: shares has no key "WRONG".
                set.yaml, line 9: "SUBOPTIMAL" must be a number from 0 to 1
                set.yaml, line 10: "hidden" must be true or false
                set.yaml, line 12: "class" must be
                set.yaml, line 14: "require" must be one of
                set.yaml, line 15: "bound" must be a number
                set.yaml, line 18: a tier is "TOTAL: POINTS"
                set.yaml, line 19: "10" must be a number
                set.yaml, line 20: "after" names "third"
                set.yaml, line 22: "kind" must be one of
                set.yaml, line 22: the set has no file "none.lay".
                set.yaml, line 22: third: no tier earns its 3 points.
                set.yaml, line 23: another task has the id "third".
                set.yaml, line 23: "class" does not apply
                set.yaml, line 23: "ties" does not apply
                solutions/a/expect.yaml, line 1: the set has no code task "secnod". Did you mean "second"?
                solutions/a/expect.yaml, line 2: "third" must be one of
                solutions/b/expect.yaml: this file is missing.
                """);
    }

    @Test
    void everyKeyOfAnEntryAndEveryLineOfItsFilesIsRead() {
        String instances = """
                {gird: bad.map, cases: a.txt, moves: 6, diagonal: 2, terrain: {ab: 1, x: free}},
                {pacman: a.lay, goal: win, cost: north, random: 0},
                {puzzle: 1 2 / 3 _, cases: boards.txt, heuristic: best},
                {puzzle: 1 2 / 3 4, goal: 1 2 / _, seed: 1}
                """;
        Map<String, String> files = Map.of(
                "bad.map", "type octile\nheight 4\nwidth 4\nmap\n...\n.?x.\n.....\n",
                "a.txt", "9,0,0,9\n0,0,1,1\n0,0,1,1,far\n",
                "a.lay", "%%%%\n%P%\n%P.%\n%%%%.\n",
                "boards.txt", "1 2 3\n1 2 _ 3\n1 2 4 _\n");
        assertTold(solver(instances, files), """
                set.yaml, line 4: a grid instance has no key "gird". Did you mean "grid"?
                set.yaml, line 4: a terrain symbol must be one
                set.yaml, line 4: "x" must be a number
                set.yaml, line 4: "moves" must be one of
                set.yaml, line 4: "diagonal" must be
                set.yaml, line 5: "random" must be a number
                set.yaml, line 5: "goal" must be one of
                set.yaml, line 5: "cost" must be one of
                set.yaml, line 6: "heuristic" must be one of
                set.yaml, line 7: "seed" does nothing
                set.yaml, line 7: "1 2 / 3 4" has 0 blanks
                set.yaml, line 7: every row of "1 2 / _"
                bad.map, line 5: this row has 3 cells
                bad.map, line 6: column 2 has the unknown symbol "?"
                bad.map, line 7: the map ends after 3 rows
                bad.map, line 7: this row has 5 cells
                a.txt, line 1: the start (9, 0) is outside
                a.txt, line 1: the goal (0, 9) is outside
                a.txt, line 3: the cost must be a number
                a.lay, line 2: this row has 3 cells
                a.lay, line 3: there is a second P
                a.lay, line 4: this row has 5 cells
                boards.txt, line 1: every row of
                boards.txt, line 3: "1 2 / 4 _" and the goal
                """);
    }

    @Test
    void everyInstanceThatCannotBeJudgedIsToldBesideTheOtherMistakes() {
        String unsolvable = "{puzzle: 2 1 3 4 / 5 6 7 8 / 9 10 11 _},\n";
        assertTold(solver(unsolvable + unsolvable + "{puzzle: 1 _, colour: red}", Map.of()), """
                set.yaml, line 4: puzzle:1 has no solution
                set.yaml, line 5: puzzle:2 has no solution
                set.yaml, line 6: a puzzle instance has no key "colour". Its keys are
                """);
    }

    @Test
    void oneCauseOfManyBadLinesIsToldOnce() {
        Map<String, String> files = Map.of(
                "yard.map",
                YARD,
                "other.scen",
                "version 1\n" + "0 other.map 9 9 0 0 1 1 1\n".repeat(3),
                "wide.map",
                "height 7\nwidth 3\nmap\n" + "#...\n".repeat(7),
                "essay.txt",
                "Not a case.\n".repeat(500));
        assertTold(solver("{grid: yard.map, cases: other.scen}, {grid: wide.map, random: 1}", files), """
                other.scen, line 2: this case is for a 9 x 9 map
                wide.map, line 4: every row has 4 cells, but the width is 3.
                wide.map, line 4: column 1 has the unknown symbol "#", as do 6 more rows.
                """);
        assertThat(mistakes(solver("{grid: yard.map, cases: essay.txt}", files)))
                .hasSize(51)
                .endsWith("essay.txt, line 51: after 50 bad lines, the file is not checked from here on.");
    }

    @Test
    void aKeyIsSuggestedOnlyIfItIsNear() {
        assertThat(mistakes(Sets.files("{title: T, tasks: [{id: t, kind: written, points: 1, due: May}]}", Map.of())))
                .containsExactly("set.yaml, line 1: a task has no key \"due\".");
    }

    @Test
    void theLimitOnTheSizeOfSetYamlIsStated() {
        assertThat(mistakes(Sets.files("title: T\ntasks:\n" + ("- " + "x".repeat(997) + "\n").repeat(3200), Map.of())))
                .singleElement()
                .asString()
                .startsWith("set.yaml, line 3148: this file may have at most 3,145,728 characters");
    }
}
