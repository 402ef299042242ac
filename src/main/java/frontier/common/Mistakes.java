package frontier.common;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Where a reader tells the mistakes that it can go on past, so that an author learns of them all at once. */
@FunctionalInterface
public interface Mistakes {
    /** A file with more bad lines than this is the wrong file, and the rest would hide what else is wrong. */
    int MOST_BAD_LINES = 50;

    void add(BadFileException mistake);

    /** For a caller that cannot go on past any. */
    static Mistakes thrown() {
        return mistake -> {
            throw mistake;
        };
    }

    /** What was read, or nothing once its mistake has been told. */
    default <T> Optional<T> attempt(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (BadFileException e) {
            add(e);
            return Optional.empty();
        }
    }

    /** Those of the items that can be read. */
    default <A, T> List<T> each(List<A> items, Function<A, T> reading) {
        return items.stream()
                .flatMap(item -> attempt(() -> reading.apply(item)).stream())
                .toList();
    }

    /** Those of a file's lines that can be read. It gives up after {@link #MOST_BAD_LINES}, and says so. */
    default <T> List<T> eachLine(String file, List<Text.Line> lines, Function<Text.Line, T> reading) {
        List<T> read = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Text.Line line = lines.get(i);
            if (i - read.size() == MOST_BAD_LINES) {
                add(new BadFileException(
                        file,
                        line.number(),
                        "after " + MOST_BAD_LINES + " bad lines, the file is not checked from here on."));
                break;
            }
            attempt(() -> reading.apply(line)).ifPresent(read::add);
        }
        return read;
    }
}
