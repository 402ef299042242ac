package frontier.teaching.gradebook.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.common.Decimals;
import java.util.List;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A CSV file in the making: UTF-8 with no byte order mark, which Canvas needs. */
public final class Csv {
    private final StringBuilder text = new StringBuilder();

    /** Adds a row of numbers, text and nulls. Text that a spreadsheet would run as a formula gets an apostrophe first. */
    public Csv row(List<? extends @Nullable Object> cells) {
        Uncheck.run(() -> CSVFormat.RFC4180.printRecord(
                text, cells.stream().map(Csv::cell).toArray()));
        return this;
    }

    private static @Nullable String cell(@Nullable Object value) {
        if (value == null || value instanceof Number) {
            return value instanceof Double number ? Decimals.show(number) : Objects.toString(value, null);
        }
        String words = value.toString();
        return words.isEmpty() ? null : words.matches("(?s)\\s*[=+\\-@].*") ? "'" + words : words;
    }

    public byte[] bytes() {
        return text.toString().getBytes(UTF_8);
    }
}
