package frontier.domains.puzzle;

import frontier.api.Board;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable sliding-puzzle position. Places are numbered row by row. */
public final class Tiles implements Board {
    public static final int BLANK = 0;

    /** Numerals are below this, and letters from it on. */
    public static final int FIRST_LETTER = 'A';

    private final int columns;
    private final int[] tiles;

    public Tiles(int columns, int[] tiles) {
        this.columns = columns;
        this.tiles = tiles.clone();
    }

    @Override
    public int rows() {
        return tiles.length / columns;
    }

    @Override
    public int columns() {
        return columns;
    }

    @Override
    public int tile(int row, int column) {
        return tiles[Objects.checkIndex(row, rows()) * columns + Objects.checkIndex(column, columns)];
    }

    public int size() {
        return tiles.length;
    }

    public int at(int place) {
        return tiles[place];
    }

    public IntStream stream() {
        return Arrays.stream(tiles);
    }

    /** The first place that holds a tile, or -1. */
    public int placeOf(int tile) {
        for (int place = 0; place < tiles.length; place++) {
            if (tiles[place] == tile) {
                return place;
            }
        }
        return -1;
    }

    /** Whether two boards have the same tiles, wherever they are. */
    public boolean hasTilesOf(Tiles other) {
        return Arrays.equals(
                stream().sorted().toArray(), other.stream().sorted().toArray());
    }

    public boolean hasRepeats() {
        return stream().distinct().count() < tiles.length;
    }

    /** The number of moves between two places on an empty board. */
    public int distance(int from, int to) {
        return Math.abs(from / columns - to / columns) + Math.abs(from % columns - to % columns);
    }

    /** The distance from a place to the nearest copy of a tile. */
    public int distanceToNearest(int from, int tile) {
        return IntStream.range(0, tiles.length)
                .filter(place -> tiles[place] == tile)
                .map(place -> distance(from, place))
                .min()
                .orElseThrow();
    }

    /** The place beside another, in one of the directions of {@link PuzzleSpace#ACTIONS}, or -1 at the edge. */
    public int beside(int place, int direction) {
        return switch (direction) {
            case 0 -> place >= columns ? place - columns : -1;
            case 1 -> place % columns > 0 ? place - 1 : -1;
            case 2 -> place % columns < columns - 1 ? place + 1 : -1;
            default -> place + columns < tiles.length ? place + columns : -1;
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tiles that && columns == that.columns && Arrays.equals(tiles, that.tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }

    /** As set.yaml writes a board. */
    @Override
    public String toString() {
        // On a board large enough to have the numeral 65, every tile is a numeral.
        boolean letters = tiles.length <= FIRST_LETTER;
        StringBuilder text = new StringBuilder();
        for (int place = 0; place < tiles.length; place++) {
            int tile = tiles[place];
            text.append(place == 0 ? "" : place % columns == 0 ? " / " : " ");
            text.append(tile == BLANK ? "_" : letters && tile >= FIRST_LETTER ? Character.toString(tile) : tile);
        }
        return text.toString();
    }
}
