package frontier.teaching.publishing.quick;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.catalog.BuiltIn;
import frontier.catalog.domains.grid.MoveRule;
import frontier.common.Unpacker;
import frontier.domains.grid.GridSpace;
import frontier.domains.grid.Movement;
import frontier.domains.pacman.PacmanDefinition.Goal;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.reader.SetReader;
import frontier.engine.verify.SetWarnings;
import frontier.testing.Java;
import frontier.testing.SharedData;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QuickSetTest {
    private static final String MAP = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n";
    private static final String EDGES = "from,to,cost\nArad,Sibiu,140\nSibiu,Fagaras,99\n";
    private static final List<String> EVERY_ALGORITHM =
            QuickTask.ALL.stream().map(task -> task.algorithm().key()).toList();

    private static Choices taking(@Nullable Integer cases) {
        return new Choices("yes: no # \"1\"", List.of("astar", "mm"), MoveRule.MOVINGAI, Goal.POSITION, true, cases, 2);
    }

    private static SetFiles build(Choices choices, Map<String, String> files) {
        return QuickSet.build(choices, new TreeMap<>(Java.bytes(files)));
    }

    private static ProblemSet read(SetFiles files) {
        return SetReader.read(BuiltIn.CATALOG, files, 1);
    }

    private static List<Instance> visible(SetFiles files) {
        return read(files).tasks().get(0).instances().stream()
                .filter(one -> !one.hidden())
                .toList();
    }

    private static List<String> notes(SetFiles files) {
        return SavedForm.of(files).orElseThrow().notes();
    }

    private static String scenario(String map, int rows) {
        return IntStream.range(0, rows)
                .map(i -> 3 * i / rows)
                .mapToObj(x -> "0\t" + map + "\t3\t2\t0\t0\t" + x + "\t0\t" + x + "\n")
                .collect(Collectors.joining("", "version 1\n", ""));
    }

    @Test
    void aScenarioIsTakenWholeOrElseItsSampleIsToldOf() {
        Map<String, String> files = Map.of("m.map", MAP, "m.map.scen", scenario("m.map", 1200));
        SetFiles whole = build(taking(null), files);
        assertThat(visible(whole)).hasSize(1200);
        assertThat(notes(whole)).isEmpty();

        SetFiles sampled = build(taking(3), files);
        ProblemSet set = read(sampled);
        assertThat(set.title()).isEqualTo("yes: no # \"1\"");
        assertThat(set.tasks()).extracting(Task::className).containsExactly("AStar", "MM");
        assertThat(set.tasks().get(1).instances())
                .extracting(Instance::listedCost)
                .containsExactly(0.0, 1.0, 2.0, null, null);
        assertThat(notes(sampled))
                .containsExactly("m.map.scen: 3 of its 1,200 cases are used, evenly spread, as you asked.");
    }

    @Test
    void aScenarioThatIsTooLongForASetIsSampledToFit() {
        Choices all = new Choices("All", EVERY_ALGORITHM, MoveRule.MOVINGAI, Goal.POSITION, null, null, 2);
        SetFiles files = build(all, Map.of("m.map", MAP, "m.scen", scenario("m.map", 7200)));
        assertThat(visible(files)).hasSize(6248);
        assertThat(notes(files)).singleElement().asString().contains("6,248 of its 7,200", "50,000 instances");
    }

    @Test
    void aScenarioGoesWithTheMapThatItsRowsName() {
        SortedMap<String, byte[]> mapf =
                new Unpacker(any -> true).folder(Path.of("src/test/resources/sets/mapf-names"));
        assertThat(visible(QuickSet.build(taking(null), mapf)))
                .extracting(one -> one.name() + " " + one.origin())
                .containsExactly(
                        "shed-4-3.map:1 shed-4-3-even-1.scen, line 2", "yard-4-3.map:1 yard-4-3-even-1.scen, line 2");

        Map<String, String> misleading =
                Map.of("a.map", MAP, "B.map", MAP, "a.map.scen", scenario("maps/dao/b.map", 1), "a-1.csv", "0,0,1,1\n");
        assertThat(visible(build(taking(null), misleading)))
                .extracting(one -> one.name() + " " + one.origin())
                .containsExactly("B.map:1 a.map.scen, line 2", "a.map:1 a-1.csv, line 1");
        assertThat(notes(build(taking(null), Map.of("new.map", MAP, "old.scen", scenario("old.map", 1)))))
                .containsExactly("old.scen: its rows name the map \"old.map\", and new.map is used for that.");
    }

    @Test
    void aSpreadsheetsListIsSampledByItsRowsAndNotItsHeadings() {
        String csv = "sep=;\nCases of week 3;;\n\"note\";\"sx\";\"sy\";\"gx\";\"gy\"\n"
                + "\"far\";\"0\";\"0\";\"2\";\"1\"\n".repeat(9);
        assertThat(visible(build(taking(4), Map.of("m.map", MAP, "from a to b.csv", csv))))
                .hasSize(4);
        assertThatThrownBy(() -> visible(build(taking(1), Map.of("m.map", MAP, "m.txt", "0,0,1\n0,0,1,1\n0,0,2,1\n"))))
                .as("a bad row is not sampled away")
                .hasMessageContaining("m.txt, line 1: expected");
    }

    @Test
    void theTablesOfAGraphAreToldApartByTheirHeadings() {
        SetFiles files = build(
                taking(null),
                Map.of(
                        "1.csv", "Start;Goal;Cost\nFagaras;Arad;239\n",
                        "2.csv", "Roads from Arad to Sibiu\n" + EDGES,
                        "3.csv", "City,Lat,Lon\nArad,46.2,21.3\nSibiu,45.8,24.2\nFagaras,45.8,25\n"));
        assertThat(notes(files))
                .containsExactly("2.csv is read as a graph, with its coordinates from 3.csv and its cases from 1.csv.");
        assertThat(visible(files)).extracting(Instance::listedCost).containsExactly(239.0);
        assertThat(SetWarnings.of(read(files), new ReferenceSearches(BuiltIn.CATALOG)))
                .isEmpty();
        assertThat(files.read(SetFiles.STATEMENT)).contains("Every edge goes both ways", "straight-line");
        assertThat(visible(build(taking(null), Map.of("edges.csv", EDGES)))).hasSize(QuickSet.USUAL_RANDOM);
    }

    @Test
    void aGzippedDimacsGraphIsTakenWithItsCoordinatesAndCases() {
        SortedMap<String, byte[]> roads =
                new Unpacker(name -> name.startsWith("usa.")).folder(SharedData.file("roads"));
        SetFiles files = QuickSet.build(taking(null), roads);
        assertThat(files.read(SetFiles.MANIFEST))
                .contains("{graph: usa.gr.gz, coordinates: usa.co.gz, cases: usa.p2p}");
        assertThat(visible(files)).hasSize(30);
    }

    @Test
    void aMeshIsTakenWithASampleOfItsScenario() {
        SetFiles files = QuickSet.build(
                taking(20), new Unpacker(name -> name.startsWith("scene")).folder(SharedData.file("meshes")));
        assertThat(files.read(SetFiles.MANIFEST))
                .contains("{mesh: scene_mp_2p_01.mesh, cases: samples/scene_mp_2p_01.mesh.scen}");
        assertThat(visible(files)).hasSize(20);
        assertThat(files.read(SetFiles.STATEMENT)).contains("On a navigation mesh");
    }

    @Test
    void allOfBerkeleysLayoutsMakeOneSet() {
        SetFiles files = QuickSet.build(
                taking(null), new Unpacker(name -> name.endsWith(".lay")).folder(SharedData.file("berkeley/layouts")));
        assertThat(visible(files)).hasSize(31);
        assertThat(notes(files)).singleElement().asString().startsWith("oddSearch.lay has a wall at (1, 1)");
        assertThat(files.read(SetFiles.STATEMENT)).contains("or the leftmost dot");
    }

    @Test
    void everyFileThatCannotBeUsedIsNamedAtOnce() {
        Map<String, String> files = Map.of(
                "m.map",
                MAP,
                "m.scen",
                scenario("m.map", 1),
                "n.scen",
                scenario("n.map", 1),
                "both.scen",
                scenario("m.map", 1) + "0 n.map 3 2 0 0 0 0 0\n",
                "set.yaml",
                "title: x",
                "edges.csv",
                EDGES,
                "usa.txt.gz",
                "not gzip");
        assertThatThrownBy(() -> build(Choices.USUAL, files))
                .hasMessageContainingAll(
                        "n.scen: its rows are for the map \"n.map\". Add that file.",
                        "both.scen: its rows are for several maps (m.map, n.map)",
                        "set.yaml: this form takes .map",
                        "edges.csv: say whether its edges go both ways",
                        "usa.txt.gz: this is not a gzip file");
        assertThatThrownBy(() -> build(Choices.USUAL, Map.of("a.txt", "0,0,1,1\n", "b.csv", "name,age\n")))
                .hasMessageContainingAll("a.txt: its map is missing", "b.csv, line 1: its headings do not say");
    }

    @ParameterizedTest
    @EnumSource
    void everyRuleOfMovementIsWrittenAsItIsRead(MoveRule rule) {
        Choices choices = new Choices("T", List.of("astar"), rule, Goal.POSITION, null, 1, 0);
        Movement read = ((GridSpace)
                        visible(build(choices, Map.of("m.map", MAP))).get(0).definition())
                .grid()
                .rules();
        Movement meant = rule.on(Movement.USUAL_TERRAIN);
        assertThat(read.diagonals()).isEqualTo(meant.diagonals());
        if (meant.diagonals()) {
            assertThat(read).isEqualTo(meant);
        }
    }

    @Test
    void theStatementGivesTheRulesTheGoalAndWhenToStopAndTheStubsCompile() {
        Choices all = new Choices("All", EVERY_ALGORITHM, MoveRule.ALBERTA, Goal.POSITION, null, 3, 0);
        SetFiles files = build(all, Map.of("my map.MAP", MAP, "tiny.lay", "%%%%\n%.P%\n%%%%\n"));
        assertThat(visible(files)).hasSize(3 + 1);
        assertThat(files.read(SetFiles.STATEMENT))
                .contains(
                        "a diagonal one 1.5",
                        "may cut the corner",
                        "reach the cell (1, 1)",
                        "a goal is taken from OPEN")
                .contains("$U$ is at most the least $f$", "a path of the fewest moves")
                .doesNotContain("On a graph");
        var stubs = new HashMap<String, String>();
        files.under("starter/").forEach((name, text) -> stubs.put(name, new String(text, UTF_8)));
        assertThat(Java.compile(stubs)).hasSize(QuickTask.ALL.size());
    }

    @Test
    void theFormCanBeOpenedAgainUntilTheSetIsEdited() {
        SetFiles files = build(taking(3), Map.of("m.map", MAP, "m.scen", scenario("m.map", 9)));
        SavedForm form = SavedForm.of(files).orElseThrow();
        assertThat(form.choices()).isEqualTo(taking(3));
        assertThat(new SetFiles(form.chosenFiles(files)).read("m.scen")).isEqualTo(scenario("m.map", 9));

        files.byPath().put(SetFiles.STATEMENT, "My own words.".getBytes(UTF_8));
        assertThat(SavedForm.of(files)).isEmpty();
        files.byPath().put("form.json", "[1".getBytes(UTF_8));
        assertThat(SavedForm.of(files)).isEmpty();
    }
}
