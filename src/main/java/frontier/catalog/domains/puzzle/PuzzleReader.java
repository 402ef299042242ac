package frontier.catalog.domains.puzzle;

import frontier.common.BadFileException;
import frontier.common.Text;
import frontier.domains.puzzle.PuzzleDefinition;
import frontier.domains.puzzle.PuzzleEstimate;
import frontier.domains.puzzle.Tiles;
import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads one {@code puzzle:} entry of a set's instances. */
final class PuzzleReader {
    static final List<String> KEYS = EntryContext.keys("puzzle", "goal", "cases", "random", "scramble", "seed");

    private static final long DEFAULT_SCRAMBLE = 30;
    private static final List<PuzzleEstimate> CONSISTENT = Stream.of(PuzzleEstimate.values())
            .filter(one -> one != PuzzleEstimate.NILSSON)
            .toList();

    private final YamlFields fields;
    private final EntryContext context;
    private final PuzzleEstimate heuristic;

    PuzzleReader(YamlValue entry, EntryContext context) {
        this.fields = entry.fields("a puzzle instance", KEYS);
        this.context = context;
        heuristic = context.heuristicOf(fields)
                .flatMap(name -> name.attempt(value -> value.oneOf(CONSISTENT, PuzzleEstimate::word)))
                .orElse(PuzzleEstimate.MANHATTAN);
    }

    List<Instance> read() {
        Optional<Tiles> board = fields.attemptRequired("puzzle", PuzzleReader::tiles);
        Optional<Tiles> goal = fields.has("goal")
                ? fields.attempt("goal", PuzzleReader::tiles)
                : board.map(tiles -> fields.has("cases") || fields.has("random") ? tiles : inOrder(tiles));
        long moves = fields.attempt("scramble", value -> value.whole(1, 10_000)).orElse(DEFAULT_SCRAMBLE);
        String origin = fields.whole().origin();
        if (!goal.map(tiles -> PuzzleEstimate.definedFor(tiles, true).contains(heuristic))
                .orElse(true)) {
            throw fields.whole()
                    .error(heuristic.word() + " needs distinct tiles, at least 2 rows and 2 columns, and at most "
                            + (heuristic == PuzzleEstimate.X_Y ? "4 of each." : "16 places."));
        }
        List<EntryContext.Draft> drafts;
        if (fields.has("cases")) {
            if (fields.has("goal") || fields.has("random")) {
                fields.whole()
                        .tell("\"cases\" goes with neither \"goal\" nor \"random\". With it, \"puzzle\" is the goal.");
            }
            drafts = listed(context.files().resolve(fields.required("cases")), board);
        } else if (board.isEmpty() || goal.isEmpty()) {
            drafts = List.of();
        } else if (fields.has("random")) {
            requireAlike(board.get(), goal.get(), origin);
            drafts = context.generators(fields, board.get() + "/" + moves).stream()
                    .map(random -> draft(scrambled(board.get(), moves, random), goal.get(), origin))
                    .toList();
        } else {
            drafts = List.of(draft(board.get(), goal.get(), origin));
        }
        return context.instances(fields, "puzzle", drafts);
    }

    private static Tiles tiles(YamlValue value) {
        return TilesParser.read(value.origin(), value.text(), 0);
    }

    /** The usual goal: the tiles in rising order, and the blank last. */
    private static Tiles inOrder(Tiles board) {
        int[] sorted = board.stream().sorted().skip(1).toArray();
        return new Tiles(board.columns(), Arrays.copyOf(sorted, board.size()));
    }

    /** Without a goal, only the form of each line is checked. */
    private List<EntryContext.Draft> listed(String path, Optional<Tiles> goal) {
        List<Text.Line> lines = Text.lines(context.files().read(path)).stream()
                .filter(line -> !line.text().startsWith("#"))
                .toList();
        if (lines.isEmpty()) {
            throw new BadFileException(path, 1, "there are no boards in this file.");
        }
        return fields
                .mistakes()
                .eachLine(path, lines, line -> {
                    String origin = path + ", line " + line.number();
                    Tiles start = TilesParser.read(
                            origin, line.text(), goal.map(Tiles::columns).orElse(0));
                    return goal.map(tiles -> draft(start, tiles, origin));
                })
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private EntryContext.Draft draft(Tiles start, Tiles goal, String origin) {
        requireAlike(start, goal, origin);
        return new EntryContext.Draft(new PuzzleDefinition(start, goal, heuristic), origin, null);
    }

    private static void requireAlike(Tiles start, Tiles goal, String origin) {
        if (start.columns() != goal.columns() || !start.hasTilesOf(goal)) {
            throw new BadFileException(
                    origin, "\"" + start + "\" and the goal \"" + goal + "\" must have the same shape and tiles.");
        }
    }

    /** A random walk from the board that never undoes its last move, unless it must. */
    private static Tiles scrambled(Tiles board, long moves, Random random) {
        int[] tiles = board.stream().toArray();
        int blank = board.placeOf(Tiles.BLANK);
        int previous = -1;
        for (long move = 0; move < moves; move++) {
            int from = blank;
            int back = previous;
            int[] places = IntStream.range(0, 4)
                    .map(way -> board.beside(from, way))
                    .filter(place -> place >= 0 && place != back)
                    .toArray();
            blank = places.length == 0 ? back : places[random.nextInt(places.length)];
            tiles[from] = tiles[blank];
            tiles[blank] = Tiles.BLANK;
            previous = from;
        }
        return new Tiles(board.columns(), tiles);
    }
}
