package frontier.teaching.gradebook.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.common.Decimals;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A CSV file in the making: UTF-8 with no byte order mark, which Canvas needs. */
public final class Csv {
    /** Brightspace writes these with no quotation marks, which the library would add lest they pass for comments. */
    private static final Pattern MARKED = Pattern.compile("#[\\w.@+-]*");

    private static final CSVFormat BARE =
            CSVFormat.RFC4180.builder().setQuote(null).get();

    private final StringBuilder text = new StringBuilder();

    /** Adds a row of numbers, text and nulls. Text that a spreadsheet would run as a formula gets an apostrophe first. */
    public Csv row(List<? extends @Nullable Object> cells) {
        Uncheck.run(() -> {
            for (int i = 0; i < cells.size(); i++) {
                String cell = cell(cells.get(i));
                (cell != null && MARKED.matcher(cell).matches() ? BARE : CSVFormat.RFC4180).print(cell, text, i == 0);
            }
            CSVFormat.RFC4180.println(text);
        });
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
