package frontier.engine.problemset.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.catalog.BuiltIn;
import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.verify.SetWarnings;
import frontier.space.Definition;
import frontier.testing.Java;
import frontier.testing.Searches;
import frontier.testing.Sets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetReaderTest {
    private static final String YAML = """
            title: Tiny
            tasks:
              - id: astar
                class: AStar
                kind: solver
                algorithm: astar
                points: 3
                instances:
                  - {grid: a.map, cases: a.txt, diagonal: 1.5, cutCorners: true}
                  - {grid: a.map, cases: a.map.scen}
                  - {grid: a.map, random: 4, hidden: true}
                  - {graph: {start: S, goals: [G], edges: ["S N 1", "N G 2"], toGoal: {S: 3, N: 2}}}
            """;
    private static final Map<String, String> FILES = Map.of(
            "set.yaml", YAML,
            "a.map", "type octile\nheight 3\nwidth 4\nmap\n.@..\n@...\n....\n",
            "a.txt", "0,0,1,1,1.5\n3,0,0,2,4\n",
            "a.map.scen", "version 1\n0\tmaps/a.map\t4\t3\t3\t0\t1\t1\t2.41421\n0\tmaps/a.map\t4\t3\t0\t0\t1\t1\t0\n");

    private static final List<UnaryOperator<String>> AS_SAVED = List.of(
            text -> text.replace("\n", "\r\n"),
            text -> "\uFEFF" + text,
            text -> text.replace("\n", "  \n"),
            text -> "\n" + text.replace("\n", "\n\n"),
            String::stripTrailing);

    private static ProblemSet read(UnaryOperator<String> edit, Predicate<String> which, long seed) {
        Map<String, String> files = new HashMap<>(FILES);
        files.replaceAll((name, text) -> which.test(name) ? edit.apply(text) : text);
        return SetReader.read(BuiltIn.CATALOG, new SetFiles(Java.bytes(files)), seed);
    }

    private static ProblemSet edited(String file, String from, String to) {
        assertThat(FILES.get(file)).contains(from);
        return read(text -> text.replace(from, to), file::equals, 0);
    }

    private static List<String> outline(ProblemSet set) {
        return set.tasks().get(0).instances().stream()
                .map(it -> it.name() + " "
                        + it.definition().open().describe(it.definition().open().start()) + " "
                        + Decimals.show(
                                Searches.run(BestFirst.ASTAR, it.definition().open())
                                        .cost()))
                .toList();
    }

    private static List<String> clean(long seed) {
        return outline(read(text -> text, any -> true, seed));
    }

    @Test
    void eachEntryHasItsOwnRules() {
        assertThat(clean(0))
                .hasSize(9)
                .startsWith("a.map:1 (0, 0) 1.5", "a.map:2 (3, 0) 4", "a.map:3 (3, 0) 2.414213562", "a.map:4 (0, 0) -1")
                .endsWith("graph:1 S 3");
        assertThat(outline(edited("set.yaml", "diagonal: 1.5", "moves: 4")))
                .startsWith("a.map:1 (0, 0) -1", "a.map:2 (3, 0) 5");
        assertThat(outline(edited("set.yaml", "cutCorners: true", "terrain: {'@': 4}")))
                .startsWith("a.map:1 (0, 0) 1.5");
    }

    @Test
    void randomInstancesFollowTheSecretSeedUnlessTheyHaveTheirOwn() {
        assertThat(clean(1)).isEqualTo(clean(1)).isNotEqualTo(clean(2));
        UnaryOperator<String> seeded = text -> text.replace("random: 4", "random: 4, seed: 5");
        assertThat(outline(read(seeded, any -> true, 1))).isEqualTo(outline(read(seeded, any -> true, 2)));
    }

    @Test
    void filesAsPeopleSaveThemReadTheSame() {
        assertThat(AS_SAVED)
                .allMatch(edit -> outline(read(edit, any -> true, 0)).equals(clean(0)));
        assertThat(outline(edited("a.txt", "3,0,0,2,4", "note,cost,gx,gy,sx,sy\nfar,,0,2,3,0")))
                .isEqualTo(clean(0));
        assertThat(outline(edited("set.yaml", "points: 3", "points:\u00a03"))).isEqualTo(clean(0));
        assertThat(outline(edited("a.txt", "0,0,1,1,1.5\n", "sep=;\nSX;SY;GX;GY;Cost\n0;0;1;1;\"1,5\"\n;;;;\n")))
                .isEqualTo(clean(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.map | height 3 | height three | a.map, line 2: the height must be a whole number from 1 to 2048, not "three".
            a.map | height 3 | height 99999 | a.map, line 2: the height must be a whole number from 1 to 2048
            a.map | height 3 | height 4 | a.map, line 7: the map ends after 3 rows, but the height is 4.
            a.map | height 3 | height 2 | a.map, line 7: there are more rows than the height, 2.
            a.map | width 4 | type 4 | a.map, line 4: the header has no "width" line.
            a.map | @... | @.. | a.map, line 6: this row has 3 cells, but the width is 4.
            a.map | @... | @.x. | a.map, line 6: column 3 has the unknown symbol "x".
            a.map | type octile | <html> | a.map, line 1: expected "type octile"
            a.txt | 3,0,0,2,4 | 3,0,0 | a.txt, line 2: expected "sx,sy,gx,gy,cost" (the cost may be left out), but there are 3 fields.
            a.txt | 3,0,0,2 | 3,0,0,3 | a.txt, line 2: the goal (0, 3) is outside the 4 x 3 map.
            a.txt | 3,0,0,2 | 3,O,0,2 | a.txt, line 2: sy must be a whole number, not "O".
            a.txt | 1.5 | far | a.txt, line 1: the cost must be a number, not "far".
            a.map.scen | `\t2.41421` | `` | a.map.scen, line 2: expected the 9 fields
            a.map.scen | `\t4\t3\t3` | `\t9\t9\t3` | a.map.scen, line 2: this case is for a 9 x 9 map, but the map is 4 x 3.
            set.yaml | points: 3 | pionts: 3 | set.yaml, line 7: a task has no key "pionts". Did you mean "points"?
            set.yaml | cutCorners | cut_corners | set.yaml, line 9: a grid instance has no key "cut_corners". Did you mean "cutCorners"?
            set.yaml | {grid: a.map, random | {gird: a.map, random | set.yaml, line 11: a grid instance has no key "gird". Did you mean "grid"?
            set.yaml | points: 3 | points: lots | set.yaml, line 7: "points" must be a number from 0 to 1000000, not "lots".
            set.yaml | points: 3 | id: again | set.yaml, line 7: the key "id" is given twice.
            set.yaml | algorithm: astar | algorithm: a-star | set.yaml, line 6: "algorithm" must be one of
            set.yaml | class: AStar | `` | set.yaml, line 3: a task needs the key "class".
            set.yaml | `    class` | `\tclass` | set.yaml, line 4: this is not valid YAML
            set.yaml | true} | true | set.yaml, line 10: this is not valid YAML
            set.yaml | cases: a.txt | cases: A.txt | set.yaml, line 9: the set has no file "A.txt". Did you mean "a.txt"?
            set.yaml | cases: a.txt | cases: ../../etc/hostname | set.yaml, line 9: the set has no file
            set.yaml | diagonal: 1.5 | diagonal: 1.4 | set.yaml, line 9: "diagonal" must be 1, 1.5 or sqrt2, not "1.4".
            set.yaml | diagonal: 1.5 | heuristic: manhattan | set.yaml, line 9: manhattan overestimates
            set.yaml | N G 2 | N G -2 | set.yaml, line 12: each item of "edges" must be "FROM TO COST"
            set.yaml | S: 3 | S: 4 | set.yaml, line 12: toGoal is not admissible: it gives S 4, but the true cost is 3.
            set.yaml | S: 3 | s: 3 | set.yaml, line 12: toGoal names "s", which is no state of the graph. Did you mean "S"?
            """)
    void aMistakeIsNamedWithItsFileAndLine(String file, String from, String to, String message) {
        assertThatThrownBy(() -> edited(file, from, to))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void layoutsAndBoardsAsPeopleSaveThemReadTheSame() {
        String yaml = "{title: T, tasks: [{id: t, class: C, kind: solver, algorithm: bfs, points: 1, instances:"
                + " [{pacman: a.lay, goal: food}, {puzzle: 1 2 / 3 _, cases: boards.txt}]}]}";
        Function<UnaryOperator<String>, List<Definition>> read = edit -> Sets.read(
                        yaml,
                        Map.of(
                                "a.lay",
                                edit.apply("%%%%\n%P.%\n%.G%\n%%%%\n"),
                                "boards.txt",
                                edit.apply("1 2 0 3\n_,1,3,2\n")))
                .tasks()
                .get(0)
                .instances()
                .stream()
                .map(Instance::definition)
                .toList();
        assertThat(read.apply(text -> text)).hasSize(3);
        assertThat(AS_SAVED).allMatch(edit -> read.apply(edit).equals(read.apply(text -> text)));
    }

    @Test
    void aTitleAboveTheHeadingsIsSkippedButAMistypedCaseIsNot() {
        assertThat(outline(edited("a.txt", "0,0,1,1,1.5", "Week 3 of 12\nsx,sy,gx,gy,cost\n0,0,1,1,1.5")))
                .isEqualTo(clean(0));
        assertThatThrownBy(() -> edited("a.txt", "0,0,1,1,1.5", "O,0,1,1,1.5\nsx,sy,gx,gy,cost"))
                .hasMessageStartingWith("a.txt, line 1: sx must be a whole number");
    }

    @Test
    void problemsInDifferentEntriesAreListedTogether() {
        assertThatThrownBy(() -> read(text -> text.replace("a.txt", "b.txt").replace("N G 2", "N G"), any -> true, 0))
                .hasMessageContainingAll("line 9", "line 12");
    }

    @Test
    void aListedCostThatDisagreesIsReportedWithTheLikelyRule() {
        assertThat(SetWarnings.of(read(text -> text, any -> true, 0), new ReferenceSearches(BuiltIn.CATALOG)))
                .isEmpty();
        assertThat(SetWarnings.of(
                        edited("set.yaml", "cutCorners: true", "cutCorners: false"),
                        new ReferenceSearches(BuiltIn.CATALOG)))
                .singleElement()
                .asString()
                .contains(
                        "a.txt, line 1: the listed cost is 1.5, but there is no path",
                        "diagonal: 1.5, cutCorners: true");
    }

    @Test
    void anInconsistentTableIsReportedUnlessItIsMeant() {
        assertThat(SetWarnings.of(edited("set.yaml", "N: 2", "N: 0"), new ReferenceSearches(BuiltIn.CATALOG)))
                .singleElement()
                .asString()
                .contains("set.yaml, line 12: toGoal is inconsistent on the edge from S to N");
        ProblemSet meant = read(text -> text.replace("N: 2", "N: 0") + "    reopening: true\n", "set.yaml"::equals, 0);
        assertThat(SetWarnings.of(meant, new ReferenceSearches(BuiltIn.CATALOG)))
                .isEmpty();
    }

    @Test
    void damagedFilesAreReadOrRefusedButNeverCrash() {
        List<String> names = FILES.keySet().stream().sorted().toList();
        String noise = "{}[]:,-&*!|>'\"#%@\n\t 019.eE\0\u00e9";
        int refused = 0;
        for (long seed = 0; seed < 4000; seed++) {
            Random random = new Random(seed * 7919);
            String name = names.get(random.nextInt(names.size()));
            StringBuilder text = new StringBuilder(FILES.get(name));
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(4), String.valueOf(noise.charAt(random.nextInt(noise.length()))));
            }
            try {
                read(any -> text.toString(), name::equals, 0);
            } catch (BadFileException e) {
                refused++;
                assertThat(e.problems())
                        .as("seed %d", seed)
                        .allMatch(problem -> problem.matches("(?s)\\S+, line \\d+: .+"));
            }
        }
        assertThat(refused).isGreaterThan(2000);
    }
}
