package frontier.catalog.domains.graph.files;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.domains.graph.VertexNames;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of one file. Most show their decimal mark. For one such as 1,250, the file's other numbers decide. */
final class Numerals {
    /** A decimal mark, with the numbers that can be written with it. */
    enum Mark {
        POINT('.', ','),
        COMMA(',', '.');

        private final char symbol;
        private final String separators;
        private final Pattern numbers;

        Mark(char symbol, char other) {
            this.symbol = symbol;
            separators = "[" + other + " '\u2019]";
            numbers = Pattern.compile(
                    "[-+]?([1-9]\\d{0,2}(" + separators + "\\d{3}){1,5}|\\d*)([" + symbol + "]\\d*)?([eE][-+]?\\d+)?");
        }

        private OptionalDouble parse(String text) {
            if (!numbers.matcher(text).matches()) {
                return OptionalDouble.empty();
            }
            return Decimals.parse(
                    isUngrouped(text)
                            ? text.replace(symbol, '.')
                            : text.replaceAll(separators, "").replace(symbol, '.'));
        }

        private boolean isUngrouped(String text) {
            return text.chars().noneMatch(c -> c != symbol && separators.indexOf(c) >= 0);
        }
    }

    /** Every whole number of so many digits is a long. */
    private static final int MOST_PLAIN_DIGITS = 18;

    private final Mark usual;
    private final Consumer<Consumer<String>> everyNumber;
    private @Nullable Set<Mark> shown;

    /**
     * Makes the reader for a file.
     *
     * @param usual the mark that the file's format has, where nothing in the file shows another
     * @param everyNumber goes through the file's numbers; it is run at most once, and only if it is needed
     */
    Numerals(Mark usual, Consumer<Consumer<String>> everyNumber) {
        this.usual = usual;
        this.everyNumber = everyNumber;
    }

    /** For a format that has only decimal points. */
    static Numerals withPoints() {
        return new Numerals(Mark.POINT, numbers -> {});
    }

    /** Nothing if the text is no number. Throws {@link BadRowException} if it could be either of two. */
    OptionalDouble parse(String text) {
        if (text.length() <= MOST_PLAIN_DIGITS && VertexNames.isWhole(text)) {
            return OptionalDouble.of((double) Long.parseLong(text));
        }
        String signed = text.replace('\u2212', '-');
        OptionalDouble point = Mark.POINT.parse(signed);
        OptionalDouble comma = Mark.COMMA.parse(signed);
        if (point.isEmpty() || comma.isEmpty() || point.equals(comma)) {
            return point.isPresent() ? point : comma;
        }
        Mark mark = markOf(text)
                .orElseThrow(() -> new BadRowException(BadFileException.quote(text) + " may be "
                        + Decimals.show(point.getAsDouble()) + " or " + Decimals.show(comma.getAsDouble())
                        + ", and the other numbers do not tell which. Save the file with commas between its values,"
                        + " decimal points, and no separators of thousands."));
        return mark == Mark.POINT ? point : comma;
    }

    /** Without other evidence, a mark is taken for decimal only if it is the format's usual one. */
    private Optional<Mark> markOf(String ambiguous) {
        if (shown == null) {
            Set<Mark> marks = EnumSet.noneOf(Mark.class);
            everyNumber.accept(text -> onlyMarkOf(text).ifPresent(marks::add));
            shown = marks;
        }
        if (shown.isEmpty()) {
            return Optional.of(usual).filter(mark -> ambiguous.indexOf(mark.symbol) >= 0);
        }
        return shown.size() == 1 ? shown.stream().findFirst() : Optional.empty();
    }

    private static Optional<Mark> onlyMarkOf(String text) {
        boolean point = Mark.POINT.numbers.matcher(text).matches();
        return point == Mark.COMMA.numbers.matcher(text).matches()
                ? Optional.empty()
                : Optional.of(point ? Mark.POINT : Mark.COMMA);
    }
}
