package frontier.catalog.domains.puzzle;

import frontier.common.BadFileException;
import frontier.domains.puzzle.Tiles;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Reads sliding-puzzle boards: rows parted by {@code /} or line ends, tiles by spaces or commas. */
public final class TilesParser {
    private static final int MOST_PLACES = 256;

    private TilesParser() {}

    /**
     * Reads a board. A tile is a numeral or a letter, and the blank is {@code _} or 0.
     *
     * @param columns for a board written as one row, how many to break it into; 0 to leave it
     */
    public static Tiles read(String origin, String text, int columns) {
        List<String[]> rows = Arrays.stream(StringUtils.split(text, "/\n"))
                .map(row -> StringUtils.split(row, " ,\t"))
                .filter(row -> row.length > 0)
                .toList();
        int[] tiles = rows.stream()
                .flatMap(Arrays::stream)
                .mapToInt(word -> tile(origin, word))
                .toArray();
        if (tiles.length < 2 || tiles.length > MOST_PLACES) {
            throw new BadFileException(
                    origin, "a board has from 2 to " + MOST_PLACES + " places, with a space between tiles.");
        }
        int width = rows.size() == 1 && columns > 0 ? columns : rows.get(0).length;
        if (tiles.length % width != 0 || (rows.size() > 1 && rows.stream().anyMatch(row -> row.length != width))) {
            throw new BadFileException(
                    origin, "every row of " + BadFileException.quote(text) + " must have " + width + " places.");
        }
        long blanks = Arrays.stream(tiles).filter(tile -> tile == Tiles.BLANK).count();
        if (blanks != 1) {
            throw new BadFileException(
                    origin, BadFileException.quote(text) + " has " + blanks + " blanks. Write one, as _.");
        }
        return new Tiles(width, tiles);
    }

    private static int tile(String origin, String word) {
        if (word.matches("_|\\d{1,3}")) {
            return word.equals("_") ? Tiles.BLANK : Integer.parseInt(word);
        }
        if (word.codePointCount(0, word.length()) != 1 || !Character.isLetter(word.codePointAt(0))) {
            throw new BadFileException(
                    origin,
                    BadFileException.quote(word)
                            + " is not a tile. Write numerals, single letters or _, with spaces between.");
        }
        return word.codePointAt(0);
    }
}
