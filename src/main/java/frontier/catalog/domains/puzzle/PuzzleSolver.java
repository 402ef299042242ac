package frontier.catalog.domains.puzzle;

import frontier.domains.puzzle.PuzzleDefinition;
import frontier.domains.puzzle.PuzzleEstimate;
import frontier.domains.puzzle.PuzzleSpace;
import frontier.domains.puzzle.Tiles;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** IDA* with Manhattan distance on one mutable board (Korf, 1985), for optimal lengths that no stored search could reach. */
public final class PuzzleSolver {
    private static final int FOUND = -1;

    private final int[] board;
    private final int[][] distance;
    private final int[][] beside;
    private final Deque<String> actions = new ArrayDeque<>();
    private final long mostNodes;
    private long generated = 1;

    private PuzzleSolver(PuzzleDefinition puzzle, long mostNodes) {
        this.mostNodes = mostNodes;
        Tiles goal = puzzle.goal();
        // A tile is known here by the first place that it has in the goal.
        board = puzzle.start().stream().map(goal::placeOf).toArray();
        distance = new int[board.length][board.length];
        beside = new int[board.length][4];
        for (int i = 0; i < board.length; i++) {
            int place = i;
            Arrays.setAll(distance[i], at -> PuzzleEstimate.MANHATTAN.of(goal, goal.at(place), at));
            Arrays.setAll(beside[i], direction -> goal.beside(place, direction));
        }
    }

    /** The actions of a shortest solution to a solvable puzzle, or nothing if that takes more than so many nodes. */
    public static Optional<List<String>> solve(PuzzleDefinition puzzle, long mostNodes) {
        PuzzleSolver solver = new PuzzleSolver(puzzle, mostNodes);
        int h = IntStream.range(0, solver.board.length)
                .map(place -> solver.distance[solver.board[place]][place])
                .sum();
        int blank = puzzle.start().placeOf(Tiles.BLANK);
        int goalBlank = puzzle.goal().placeOf(Tiles.BLANK);
        for (int bound = h; solver.generated <= mostNodes; ) {
            bound = solver.search(blank, -1, goalBlank, 0, h, bound);
            if (bound == FOUND) {
                return Optional.of(List.copyOf(solver.actions));
            }
        }
        return Optional.empty();
    }

    /** Returns {@link #FOUND}, or the least f beyond the bound. */
    private int search(int blank, int previous, int goalBlank, int g, int h, int bound) {
        if (h == 0 && blank == goalBlank) {
            return FOUND;
        }
        int next = Integer.MAX_VALUE;
        for (int direction = 0; direction < 4 && generated <= mostNodes; direction++) {
            int place = beside[blank][direction];
            if (place < 0 || place == previous) {
                continue;
            }
            generated++;
            int tile = board[place];
            int childH = h - distance[tile][place] + distance[tile][blank];
            int f = g + 1 + childH;
            if (f <= bound) {
                board[blank] = tile;
                f = search(place, blank, goalBlank, g + 1, childH, bound);
                board[place] = tile;
            }
            if (f == FOUND) {
                actions.addFirst(PuzzleSpace.ACTIONS.get(direction));
                return FOUND;
            }
            next = Math.min(next, f);
        }
        return next;
    }
}
