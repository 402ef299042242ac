package frontier.domains.puzzle;

import frontier.space.Moves;
import frontier.space.PackedSpace;
import frontier.space.Side;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The positions of a sliding puzzle. Each place holds the rank of its tile, in four bits or eight; the blank's is 0. */
public final class PuzzleSpace extends PackedSpace {
    /** Where the blank moves, in Korf's order. Direction 3 - d is the opposite of direction d. */
    public static final List<String> ACTIONS = List.of("Up", "Left", "Right", "Down");

    private final Tiles shape;
    private final int[] kinds;
    private final int bits;
    private final int start;
    private final int goal;

    private final PuzzleDefinition puzzle;

    /** By side. Each is prepared when it is first asked for. */
    private final @Nullable IntToDoubleFunction[] estimates = new IntToDoubleFunction[2];

    PuzzleSpace(PuzzleDefinition puzzle) {
        super(puzzle.goal().size() * bitsFor(puzzle.goal()));
        shape = puzzle.goal();
        bits = bitsFor(shape);
        kinds = shape.stream().distinct().sorted().toArray();
        this.puzzle = puzzle;
        start = numberOf(puzzle.start());
        goal = numberOf(puzzle.goal());
    }

    private static int bitsFor(Tiles board) {
        return board.stream().distinct().count() <= 16 ? 4 : 8;
    }

    private IntToDoubleFunction prepare(PuzzleEstimate heuristic, Tiles target) {
        if (!heuristic.isPerTile()) {
            ToDoubleFunction<Tiles> whole = heuristic.toward(target);
            return state -> whole.applyAsDouble(board(state));
        }
        // By rank and place, so that no board need be unpacked.
        int[][] table = Arrays.stream(kinds)
                .mapToObj(tile -> IntStream.range(0, target.size())
                        .map(place -> heuristic.of(target, tile, place))
                        .toArray())
                .toArray(int[][]::new);
        return state -> {
            load(state);
            int sum = 0;
            for (int place = 0; place < shape.size(); place++) {
                sum += table[rankAt(place)][place];
            }
            return sum;
        };
    }

    private int numberOf(Tiles board) {
        Arrays.fill(scratch, 0);
        for (int place = 0; place < board.size(); place++) {
            toggle(place, Arrays.binarySearch(kinds, board.at(place)));
        }
        return number();
    }

    private int rankAt(int place) {
        return (int) (scratch[place * bits / Long.SIZE] >>> (place * bits % Long.SIZE)) & ((1 << bits) - 1);
    }

    /** Puts a tile on an empty place, or takes that tile off it. */
    private void toggle(int place, int rank) {
        scratch[place * bits / Long.SIZE] ^= (long) rank << (place * bits % Long.SIZE);
    }

    public Tiles board(int state) {
        load(state);
        int[] tiles = new int[shape.size()];
        Arrays.setAll(tiles, place -> kinds[rankAt(place)]);
        return new Tiles(shape.columns(), tiles);
    }

    @Override
    public void expand(Side side, int state, Moves out) {
        out.clear(ACTIONS);
        load(state);
        int blank = 0;
        while (rankAt(blank) != 0) {
            blank++;
        }
        for (int direction = 0; direction < 4; direction++) {
            int place = shape.beside(blank, direction);
            if (place >= 0) {
                int rank = rankAt(place);
                toggle(place, rank);
                toggle(blank, rank);
                offer(out, side == Side.FORWARD ? direction : 3 - direction, 1);
                toggle(place, rank);
                toggle(blank, rank);
            }
        }
    }

    @Override
    public double estimate(Side side, int state) {
        IntToDoubleFunction estimate = estimates[side.ordinal()];
        if (estimate == null) {
            estimate = prepare(puzzle.heuristic(), side == Side.FORWARD ? puzzle.goal() : puzzle.start());
            estimates[side.ordinal()] = estimate;
        }
        return estimate.applyAsDouble(state);
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public boolean isGoal(int state) {
        return state == goal;
    }

    @Override
    public int goal() {
        return goal;
    }

    @Override
    public double leastStepCost() {
        return 1;
    }

    @Override
    public String describe(int state) {
        return board(state).toString();
    }
}
