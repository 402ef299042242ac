package frontier.catalog.domains.graph.files;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import java.util.List;

/**
 * One arc, point or case, in either format.
 *
 * @param values those of the file's {@code contents}, in the order of its columns; an optional last one may be absent
 */
record Row(int line, Contents contents, List<String> values, Numerals numerals) {
    /** The same as in a graph that set.yaml writes out. */
    private static final double MOST_NUMBER = 1e12;

    boolean has(Column column) {
        return contents.columns().indexOf(column) < values.size();
    }

    String text(Column column) {
        String text = values.get(contents.columns().indexOf(column));
        if (text.isEmpty()) {
            throw new BadRowException("\"" + column.heading() + "\" is empty.");
        }
        return text;
    }

    boolean isEmpty(Column column) {
        return !has(column) || values.get(contents.columns().indexOf(column)).isEmpty();
    }

    String name(Column column) {
        return Names.plain(text(column));
    }

    double number(Column column) {
        String text = text(column);
        double number = numerals.parse(text)
                .orElseThrow(() -> new BadRowException(
                        "\"" + column.heading() + "\" must be a number, not " + BadFileException.quote(text) + "."));
        if (Math.abs(number) > MOST_NUMBER) {
            throw new BadRowException("\"" + column.heading() + "\" may be at most "
                    + Decimals.count((long) MOST_NUMBER) + " in size, not " + BadFileException.quote(text) + ".");
        }
        // Minus zero would be another fingerprint.
        return number + 0.0;
    }
}
