package frontier.catalog.domains.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.BuiltIn;
import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.catalog.algorithms.depthfirst.DepthFirst;
import frontier.domains.puzzle.PuzzleDefinition;
import frontier.domains.puzzle.PuzzleEstimate;
import frontier.domains.puzzle.PuzzleSpace;
import frontier.domains.puzzle.Tiles;
import frontier.engine.extension.Domain.Effort;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.extension.Solved;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.search.CostTable;
import frontier.search.Distances;
import frontier.search.SearchResult;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.Searches;
import frontier.testing.Sets;
import frontier.testing.SharedData;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PuzzleDataTest {
    private static PuzzleDefinition puzzle(Map<String, String> row) {
        int width = Integer.parseInt(row.get("width"));
        return new PuzzleDefinition(
                TilesParser.read("row", row.get("start"), width),
                TilesParser.read("row", row.get("goal"), width),
                PuzzleEstimate.MANHATTAN);
    }

    private static void check(Map<String, String> row) {
        PuzzleDefinition puzzle = puzzle(row);
        double length = Double.parseDouble(row.get("length"));
        Solved solved = new ReferenceSearches(BuiltIn.CATALOG)
                .optimum(puzzle, Effort.FULL)
                .orElseThrow();
        assertThat(solved.cost()).as(row.get("id")).isEqualTo(length);
        Space space = puzzle.open();
        assertThat(space.estimate(Side.FORWARD, space.start())).isEqualTo(Double.parseDouble(row.get("manhattan")));
        if (length >= 0) {
            int end = solved.actions().stream()
                    .reduce(
                            space.start(),
                            (state, action) -> space.follow(state, action).state(),
                            (a, b) -> b);
            assertThat(space.isGoal(end)).isTrue();
            assertThat(Searches.run(DepthFirst.IDASTAR, puzzle.open()).cost())
                    .as(row.get("id"))
                    .isEqualTo(length);
        }
        if (!row.get("f_lt").equals("-")) {
            SearchResult aStar = Searches.run(BestFirst.ASTAR, puzzle.open());
            assertThat(aStar.cost()).isEqualTo(length);
            assertThat(aStar.expansions())
                    .as(row.get("id"))
                    .isBetween(Long.parseLong(row.get("f_lt")), Long.parseLong(row.get("f_le")));
        }
    }

    @Test
    void everyLengthOfTheTable() {
        assertThat(SharedData.table("puzzles/expected.tsv")).hasSize(13).allSatisfy(PuzzleDataTest::check);
    }

    @Test
    void theTenEasiestOfKorfsHundred() {
        assertThat(SharedData.table("puzzles/korf100-expected.tsv").stream()
                        .sorted(Comparator.comparing(row -> Long.parseLong(row.get("ida_generated"))))
                        .limit(10))
                .hasSize(10)
                .allSatisfy(PuzzleDataTest::check);
    }

    @Test
    void korfsFileIsReadAsPublished() {
        Task task = Sets.read("""
                        {title: T, tasks: [{id: t, class: C, points: 1, kind: solver, algorithm: idastar,
                         instances: [{puzzle: "_ 1 2 3 / 4 5 6 7 / 8 9 10 11 / 12 13 14 15", cases: korf100.txt}]}]}""", Map.of("korf100.txt", SharedData.text("puzzles/korf100.txt")))
                .tasks()
                .get(0);
        assertThat(task.instances().stream().map(Instance::definition).toList())
                .isEqualTo(SharedData.table("puzzles/korf100-expected.tsv").stream()
                        .map(PuzzleDataTest::puzzle)
                        .toList());
    }

    @Test
    void theSolvabilityTestAgreesWithExhaustiveSearch() {
        Set<Boolean> seen = new HashSet<>();
        for (long seed = 0; seed < 600; seed++) {
            Random random = new Random(seed * 7919);
            boolean repeats = seed % 2 == 0;
            int columns = 1 + random.nextInt(3);
            int size = columns * (columns == 1 ? 2 + random.nextInt(3) : 1 + random.nextInt(2));
            List<Integer> tiles = IntStream.range(0, size)
                    .map(i -> i > 0 && repeats ? 1 + random.nextInt(size) : i)
                    .boxed()
                    .collect(Collectors.toList());
            Supplier<Tiles> shuffled = () -> {
                Collections.shuffle(tiles, random);
                return new Tiles(columns, tiles.stream().mapToInt(tile -> tile).toArray());
            };
            PuzzleDefinition puzzle = new PuzzleDefinition(shuffled.get(), shuffled.get(), PuzzleEstimate.MANHATTAN);
            assertThat(new ReferenceSearches(BuiltIn.CATALOG)
                            .optimum(puzzle, Effort.FULL)
                            .orElseThrow()
                            .cost())
                    .as("%s", puzzle)
                    .isEqualTo(Searches.run(BestFirst.UCS, puzzle.open()).cost());
            seen.add(puzzle.isSolvable());
        }
        assertThat(seen).hasSize(2);
    }

    @Test
    void theBaselinesAreConsistentButForNilssonsAndRankAsKnown() {
        Tiles goal = TilesParser.read("goal", "1 2 3 / 8 _ 4 / 7 6 5", 0);
        PuzzleDefinition puzzle = new PuzzleDefinition(goal, goal, PuzzleEstimate.ZERO);
        PuzzleSpace space = puzzle.open();
        CostTable exact = Distances.from(space, Side.FORWARD, new int[] {space.goal()}, (from, to) -> true);
        assertThat(space.size()).isEqualTo(181_440);
        Map<String, Double> totals = new HashMap<>();
        Moves moves = new Moves();
        for (PuzzleEstimate named : PuzzleEstimate.definedFor(goal, false)) {
            String name = named.word();
            ToDoubleFunction<Tiles> heuristic = named.toward(goal);
            double[] values = IntStream.range(0, space.size())
                    .mapToDouble(state -> heuristic.applyAsDouble(space.board(state)))
                    .toArray();
            assertThat(IntStream.range(0, values.length).anyMatch(state -> values[state] > exact.get(state)))
                    .as(name)
                    .isEqualTo(name.equals("nilsson"));
            assertThat(values[space.goal()]).isZero();
            assertThat(IntStream.range(0, values.length).allMatch(state -> {
                        space.expand(Side.FORWARD, state, moves);
                        return IntStream.range(0, moves.size())
                                .allMatch(i -> values[state] <= 1 + values[moves.state(i)]);
                    }))
                    .as("%s is consistent", name)
                    .isEqualTo(!name.equals("nilsson"));
            totals.put(name, Arrays.stream(values).sum());
        }
        assertThat(Stream.of(
                                "zero",
                                "n-swap",
                                "misplaced",
                                "n-maxswap",
                                "row-column",
                                "manhattan",
                                "linear-conflict",
                                "nilsson")
                        .map(totals::get))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(List.of(totals.get("x-y"), totals.get("pattern-database")))
                .allMatch(total -> total > totals.get("manhattan"));
    }
}
