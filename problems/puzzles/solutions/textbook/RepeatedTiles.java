import frontier.api.Board;
import frontier.api.PuzzleHeuristic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The greatest of the matching distance and some pattern databases that follow the blank. */
public class RepeatedTiles implements PuzzleHeuristic {
    private static final int MOST_ENTRIES = 250_000;

    private final List<PatternDatabase> patterns = new ArrayList<>();
    private Matching matching;

    @Override
    public void prepare(Board goal) {
        matching = new Matching(goal);
        int[] tiles = Boards.tiles(goal);
        int blank = Boards.placeOf(0, tiles);
        int room = (int) (Math.log(MOST_ENTRIES) / Math.log(tiles.length)) - 1;
        int[] farthestFirst = IntStream.range(0, tiles.length)
                .boxed()
                .sorted(Comparator.comparingInt(place -> -Boards.distance(place, blank, goal.columns())))
                .mapToInt(place -> tiles[place])
                .filter(tile -> tile != 0 && copies(tile, tiles) <= room)
                .distinct()
                .toArray();
        for (int next = 0; next < farthestFirst.length; ) {
            IntStream.Builder pattern = IntStream.builder().add(0);
            int left = room;
            while (next < farthestFirst.length && copies(farthestFirst[next], tiles) <= left) {
                left -= copies(farthestFirst[next], tiles);
                pattern.add(farthestFirst[next++]);
            }
            patterns.add(new PatternDatabase(goal, pattern.build().toArray()));
        }
    }

    @Override
    public double estimate(Board state, Board goal) {
        int[] tiles = Boards.tiles(state);
        int best = matching.moves(tiles);
        for (PatternDatabase pattern : patterns) {
            best = Math.max(best, pattern.moves(tiles));
        }
        return best;
    }

    private static int copies(int tile, int[] tiles) {
        return (int) Arrays.stream(tiles).filter(other -> other == tile).count();
    }
}
