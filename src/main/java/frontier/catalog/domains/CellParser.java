package frontier.catalog.domains;

import frontier.api.Cell;
import frontier.common.BadFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads the open cells of a grid or maze, as people type them for the oracle. */
public record CellParser(int width, int height, IntPredicate isOpen) {
    private static final Pattern CELL = Pattern.compile("\\(?\\s*(-?\\d{1,6})\\s*[, ]\\s*(-?\\d{1,6})\\s*\\)?[\\s,;]*");

    public int one(String field, @Nullable String text, int otherwise) {
        if (text == null) {
            return otherwise;
        }
        List<Integer> cells = all(field, text);
        if (cells.size() != 1) {
            throw new BadFileException(field, "give one cell, such as (3, 4).");
        }
        return cells.get(0);
    }

    public List<Integer> all(String field, String typed) {
        String text = StringUtils.normalizeSpace(typed);
        List<Integer> cells = new ArrayList<>();
        Matcher cell = CELL.matcher(text);
        for (int at = 0; at < text.length(); at = cell.end()) {
            if (!cell.region(at, text.length()).lookingAt()) {
                throw new BadFileException(
                        field,
                        BadFileException.quote(text.substring(at)) + " is not a cell. Write x and y, as in (3, 4).");
            }
            cells.add(number(field, new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)))));
        }
        return cells;
    }

    private int number(String field, Cell cell) {
        if (cell.x() < 0 || cell.x() >= width || cell.y() < 0 || cell.y() >= height) {
            throw new BadFileException(
                    field,
                    cell + " is outside the map, where x is 0 to " + (width - 1) + " and y is 0 to " + (height - 1)
                            + ".");
        }
        int number = cell.y() * width + cell.x();
        if (!isOpen.test(number)) {
            throw new BadFileException(field, cell + " is a wall.");
        }
        return number;
    }
}
