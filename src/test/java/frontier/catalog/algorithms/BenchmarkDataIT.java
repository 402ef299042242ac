package frontier.catalog.algorithms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frontier.catalog.BuiltIn;
import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.catalog.algorithms.bidirectional.Bidirectional;
import frontier.catalog.algorithms.bidirectional.Floor;
import frontier.catalog.domains.grid.CasesFile;
import frontier.catalog.domains.grid.MapFile;
import frontier.domains.grid.Grid;
import frontier.domains.grid.GridEstimate;
import frontier.domains.grid.GridSpace;
import frontier.domains.grid.Movement;
import frontier.engine.extension.ReferenceAlgorithm;
import frontier.engine.problemset.Instance;
import frontier.engine.reference.ReferenceSolver;
import frontier.search.SearchResult;
import frontier.space.Space;
import frontier.testing.Searches;
import frontier.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The references against published benchmarks, and against bands computed by an independent solver. */
class BenchmarkDataIT {
    private static final Movement ALBERTA = new Movement(true, 1.5, true, Map.of('.', 1.0, 'G', 1.0));

    @Test
    void albertaAssignment() {
        List<Instance> instances = SharedData.alberta().tasks().get(0).instances();
        List<Map<String, String>> rows = SharedData.table("alberta/expected.tsv");
        assertThat(instances).hasSize(30);
        for (int i = 0; i < 30; i++) {
            check(instances.get(i).definition().open(), rows.get(i));
            assertThat(Searches.run(
                                    BestFirst.ASTAR,
                                    instances.get(i).definition().open())
                            .cost())
                    .isEqualTo(instances.get(i).listedCost());
        }
        assertThat(instances)
                .filteredOn(it ->
                        Searches.run(Bidirectional.MM, it.definition().open()).cost() == -1)
                .hasSize(5);
        assertThat(instances)
                .filteredOn(it -> it.definition()
                        .open()
                        .describe(it.definition().open().start())
                        .equals("(26, 123)"))
                .singleElement()
                .matches(it ->
                        Searches.run(Bidirectional.BIASTAR, it.definition().open())
                                        .cost()
                                == 176.0);
    }

    @ParameterizedTest
    @CsvSource({
        "alberta/expected-movingai-rules.tsv, false, 30, 1",
        "movingai/expected.tsv, false, 2162, 5",
        "movingai/expected-alberta-rules.tsv, true, 2099, 10"
    })
    void costsAndBands(String table, boolean albertaRules, int size, int usualStride) {
        int stride = "all".equals(System.getProperty("frontier.rows")) ? 1 : usualStride;
        Map<String, Grid> grids = new ConcurrentHashMap<>();
        List<Map<String, String>> rows = SharedData.table(table);
        assertThat(rows).hasSize(size);
        IntStream.range(0, size / stride)
                .mapToObj(i -> rows.get(i * stride))
                .parallel()
                .forEach(row -> {
                    Grid grid = grids.computeIfAbsent(
                            row.get("map"),
                            name -> MapFile.read(
                                    name,
                                    SharedData.text("movingai/" + name),
                                    albertaRules
                                            ? ALBERTA
                                            : new Movement(true, Movement.SQRT2, false, Movement.USUAL_TERRAIN),
                                    "@OTSW"));
                    int start = grid.cell(Integer.parseInt(row.get("sx")), Integer.parseInt(row.get("sy")));
                    int goal = grid.cell(Integer.parseInt(row.get("gx")), Integer.parseInt(row.get("gy")));
                    check(new GridSpace(grid, start, goal, GridEstimate.OCTILE), row);
                });
    }

    @Test
    void scenarioFilesGiveThePairsOfTheTable() {
        SharedData.table("movingai/expected.tsv").stream()
                .collect(Collectors.groupingBy(row -> row.get("map")))
                .forEach((map, rows) -> {
                    Grid grid = MapFile.read(
                            map,
                            SharedData.text("movingai/" + map),
                            new Movement(true, Movement.SQRT2, false, Movement.USUAL_TERRAIN),
                            "@OT");
                    Set<CasesFile.Case> cases = Set.copyOf(
                            CasesFile.read(map + ".scen", SharedData.text("movingai/" + map + ".scen"), grid));
                    assertThat(rows)
                            .allMatch(row -> cases.contains(new CasesFile.Case(
                                    grid.cell(Integer.parseInt(row.get("sx")), Integer.parseInt(row.get("sy"))),
                                    grid.cell(Integer.parseInt(row.get("gx")), Integer.parseInt(row.get("gy"))),
                                    map + ".scen, line " + row.get("line"),
                                    Double.parseDouble(row.get("listed")))));
                });
    }

    private static void check(Space space, Map<String, String> row) {
        double cost = Double.parseDouble(row.get("cost"));
        SearchResult dijkstra = Searches.run(BestFirst.UCS, space);
        SearchResult aStar = Searches.run(BestFirst.ASTAR, space);
        SearchResult biAStar = Searches.run(Bidirectional.BIASTAR, space);
        SearchResult mm = Searches.run(Bidirectional.MM, space);
        for (SearchResult result : List.of(dijkstra, aStar, biAStar, mm)) {
            assertThat(result.cost()).as("%s", row).isCloseTo(cost, within(1e-6));
        }
        Function<String, Long> band = column -> Long.parseLong(row.get(column));
        int goal = cost < 0 ? 0 : 1;
        assertThat(dijkstra.expansions()).as("%s", row).isBetween(band.apply("g_lt"), band.apply("g_le") - goal);
        assertThat(aStar.expansions()).as("%s", row).isBetween(band.apply("f_lt"), band.apply("f_le") - goal);
        assertThat(biAStar.expansions())
                .as("%s", row)
                .isBetween(
                        Math.min(band.apply("f_lt"), band.apply("back_lt")),
                        band.apply("f_le") + band.apply("back_le"));
        if (cost >= 0) {
            assertThat(mm.expansions()).as("%s", row).isBetween(band.apply("mm_lt"), band.apply("mm_le"));
        }
    }

    @Test
    void meanExpansionsAndFloorOnDragonAgeMatchThePaper() throws IOException {
        Movement rules = new Movement(true, 1.5, false, Movement.USUAL_TERRAIN);
        Map<String, Grid> grids = new HashMap<>();
        try (TarArchiveInputStream tar = new TarArchiveInputStream(
                new GZIPInputStream(Files.newInputStream(SharedData.file("dao/maps.tar.gz"))))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (!entry.isDirectory()) {
                    String text = new String(tar.readAllBytes(), UTF_8);
                    grids.put(entry.getName(), MapFile.read(entry.getName(), text, rules, "@OT"));
                }
            }
        }
        List<GridSpace> problems = Pattern.compile("(\\S+):\\s+\\((\\d+), (\\d+)\\)-\\((\\d+), (\\d+)\\)")
                .matcher(SharedData.text("dao/grid_instances.txt"))
                .results()
                .map(line -> {
                    Grid grid = grids.get(line.group(1));
                    int start = grid.cell(Integer.parseInt(line.group(2)), Integer.parseInt(line.group(3)));
                    int goal = grid.cell(Integer.parseInt(line.group(4)), Integer.parseInt(line.group(5)));
                    return new GridSpace(grid, start, goal, GridEstimate.OCTILE);
                })
                .toList();
        assertThat(problems).hasSize(3149);
        assertThat(counts(BestFirst.ASTAR, problems).getAverage()).isCloseTo(5406, within(5.406));
        // The paper's 4,290 adds the least step cost to the two g.
        assertThat(counts(Floor.REFERENCE, problems).getAverage()).isCloseTo(4291, within(0.5));
    }

    private static LongSummaryStatistics counts(ReferenceAlgorithm reference, List<GridSpace> problems) {
        return problems.stream()
                .mapToLong(space -> Searches.run(reference, space).expansions())
                .summaryStatistics();
    }

    @Test
    void theFloorOnTheAlbertaAssignment() {
        List<Long> floors = new ReferenceSolver(BuiltIn.CATALOG)
                .of(SharedData.alberta().tasks().get(0)).stream()
                        .map(reference -> reference.expansions().get("floor"))
                        .filter(Objects::nonNull)
                        .toList();
        assertThat(floors).hasSize(25);
        assertThat(floors.stream().mapToLong(Long::longValue).sum()).isEqualTo(14_805);
    }

    @Test
    void terrainCostsOnTheBarrierBoard() {
        char[] cells = ".".repeat(64).toCharArray();
        for (int xy : new int[] {24, 25, 26, 36, 46, 56, 55, 54, 53, 52, 42, 32}) {
            cells[xy % 10 * 8 + xy / 10] = '#';
        }
        Grid grid = new Grid(8, new String(cells), new Movement(true, 1, true, Map.of('.', 1.0, '#', 100.0)));
        List<Map<String, String>> rows = SharedData.table("puzzles/rosetta.tsv");
        assertThat(rows).isNotEmpty().allSatisfy(row -> {
            Function<String, Integer> column = name -> Integer.parseInt(row.get(name));
            Space space = new GridSpace(
                    grid,
                    grid.cell(column.apply("sx"), column.apply("sy")),
                    grid.cell(column.apply("gx"), column.apply("gy")),
                    GridEstimate.OCTILE);
            assertThat(List.of(
                            Searches.run(BestFirst.ASTAR, space),
                            Searches.run(Bidirectional.BIASTAR, space),
                            Searches.run(Bidirectional.MM, space)))
                    .allMatch(result -> result.cost() == column.apply("cost"));
            assertThat((int) Searches.run(BestFirst.ASTAR, space).expansions())
                    .isBetween(column.apply("f_lt"), column.apply("f_le") - 1);
        });
    }
}
