package frontier.catalog.domains.puzzle;

import frontier.common.BadFileException;
import frontier.common.Text;
import frontier.domains.puzzle.PuzzleDefinition;
import frontier.domains.puzzle.PuzzleEstimate;
import frontier.domains.puzzle.Tiles;
import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Reads one {@code puzzle:} entry of a set's instances. */
final class PuzzleReader {
    static final List<String> KEYS = EntryContext.keys("puzzle", "goal", "cases", "random", "scramble", "seed");

    private static final long DEFAULT_SCRAMBLE = 30;

    private final YamlFields fields;
    private final EntryContext context;
    private final Tiles board;
    private final Tiles goal;

    PuzzleReader(YamlValue entry, EntryContext context) {
        this.fields = entry.fields("a puzzle instance", KEYS);
        this.context = context;
        YamlValue puzzle = fields.required("puzzle");
        board = TilesParser.read(puzzle.origin(), puzzle.text(), 0);
        if (fields.optional("cases").isPresent()
                && (fields.optional("goal").isPresent()
                        || fields.optional("random").isPresent())) {
            throw entry.error("\"cases\" goes with neither \"goal\" nor \"random\". With it, \"puzzle\" is the goal.");
        }
        boolean many = fields.optional("cases").isPresent()
                || fields.optional("random").isPresent();
        goal = fields.optional("goal")
                .map(value -> TilesParser.read(value.origin(), value.text(), 0))
                .orElseGet(() -> many ? board : inOrder());
    }

    /** The usual goal: the tiles in rising order, and the blank last. */
    private Tiles inOrder() {
        int[] sorted = board.stream().sorted().skip(1).toArray();
        return new Tiles(board.columns(), Arrays.copyOf(sorted, board.size()));
    }

    List<Instance> read() {
        SetFiles files = context.files();
        List<EntryContext.Draft> drafts;
        if (fields.optional("cases").isPresent()) {
            String path = files.resolve(fields.required("cases"));
            drafts = Text.lines(files.read(path)).stream()
                    .filter(line -> !line.text().startsWith("#"))
                    .map(line -> {
                        String origin = path + ", line " + line.number();
                        return draft(TilesParser.read(origin, line.text(), goal.columns()), origin);
                    })
                    .toList();
            if (drafts.isEmpty()) {
                throw new BadFileException(path, 1, "there are no boards in this file.");
            }
        } else if (fields.optional("random").isPresent()) {
            long moves = fields.optional("scramble")
                    .map(value -> value.whole(1, 10_000))
                    .orElse(DEFAULT_SCRAMBLE);
            drafts = context.generators(fields, board + "/" + moves).stream()
                    .map(random ->
                            draft(scrambled(moves, random), fields.whole().origin()))
                    .toList();
        } else {
            drafts = List.of(draft(board, fields.whole().origin()));
        }
        return context.instances(fields, "puzzle", drafts);
    }

    private EntryContext.Draft draft(Tiles start, String origin) {
        if (start.columns() != goal.columns() || !start.hasTilesOf(goal)) {
            throw new BadFileException(
                    origin, "\"" + start + "\" and the goal \"" + goal + "\" must have the same shape and tiles.");
        }
        PuzzleEstimate heuristic = context.heuristicOf(fields)
                .map(name -> name.oneOf(PuzzleEstimate.class))
                .orElse(PuzzleEstimate.MANHATTAN);
        return new EntryContext.Draft(new PuzzleDefinition(start, goal, heuristic), origin, null);
    }

    /** A random walk from the board that never undoes its last move, unless it must. */
    private Tiles scrambled(long moves, Random random) {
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
