package frontier.catalog.domains.graph.files;

import static frontier.common.BadFileException.quote;

import frontier.common.UserInput;
import frontier.domains.graph.VertexNames;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the name of a vertex, whatever a spreadsheet or pandas has made of it. */
final class Names {
    private static final int MOST_CHARACTERS = 100;

    private static final Pattern WHOLE_AS_DECIMAL = Pattern.compile("-?(0|[1-9]\\d*)[.,]0+");
    private static final Pattern PERHAPS_THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2}[.,]000");
    private static final Pattern SCIENTIFIC = Pattern.compile("-?\\d([.,]\\d+)?[eE]\\+\\d\\d");
    private static final Pattern MISSING = Pattern.compile("NaN|NA|N/A|n/a|<NA>|NULL|None|Total|TOTAL|-?inf|[-?]|#.*");

    /** Among words, as in a word ladder, these are ordinary. */
    private static final Pattern MISSING_NUMBER = Pattern.compile("(?i)nan|null|none|total|sum");

    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([,.' ]\\d{3})+");
    private static final Pattern SUMMARY = Pattern.compile("(?i)(grand )?totals?|sum|average|mean");
    private static final Pattern DRESSING = Pattern.compile("^['+]?0*(?=\\d+$)|[.,;:]$");

    private Names() {}

    /** A whole number loses its decimals, so that 1.0 and 1 are one vertex. Any other name stays as it is. */
    static String plain(String text) {
        if (text.length() > MOST_CHARACTERS) {
            throw new BadRowException("the name " + quote(text) + " has over " + MOST_CHARACTERS + " characters.");
        }
        if (VertexNames.isWhole(text)) {
            return text;
        }
        if (PERHAPS_THOUSANDS.matcher(text).matches()) {
            throw new BadRowException("the vertex " + quote(text) + " may be " + text.replaceAll("[.,]000", "") + " or "
                    + text.replaceAll("[.,]", "") + ". Write vertices without decimals or separators.");
        }
        if (WHOLE_AS_DECIMAL.matcher(text).matches() || SCIENTIFIC.matcher(text).matches()) {
            BigDecimal number = new BigDecimal(text.replace(',', '.'));
            if (number.scale() < 0) {
                throw new BadRowException("the vertex " + quote(text)
                        + " has lost digits, as long numbers do in a spreadsheet. Export its column as text.");
            }
            return number.stripTrailingZeros().toPlainString();
        }
        return text;
    }

    /** What a name is more likely to be than a vertex, if anything. */
    static Optional<String> doubt(String name, boolean amongNumbers) {
        if (VertexNames.isWhole(name)) {
            return Optional.empty();
        }
        if (MISSING.matcher(name).matches()
                || (amongNumbers && MISSING_NUMBER.matcher(name).matches())) {
            return Optional.of("a missing value, a total or a comment");
        }
        return Optional.of("a number with its thousands parted")
                .filter(any -> GROUPED.matcher(name).matches());
    }

    /** Whether it could head the row that a spreadsheet has under its data. */
    static boolean isSummary(String name) {
        return SUMMARY.matcher(name).matches();
    }

    /** Equal for names that are probably one, written in two ways: "Arad" and "arad.", or 7 and 007. */
    static String likeness(String name) {
        return VertexNames.isWhole(name)
                ? name
                : DRESSING.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC))
                        .replaceAll("")
                        .toLowerCase(Locale.ROOT);
    }

    /** A cell without stray spaces and invisible characters. Spreadsheets are made to keep leading zeros with ="007". */
    static String tidy(String cell) {
        boolean plain = !cell.startsWith("=");
        for (int i = 0; plain && i < cell.length(); i++) {
            plain = cell.charAt(i) > ' ' && cell.charAt(i) <= '~';
        }
        return plain ? cell : UserInput.clean(cell).replaceFirst("^=\"(.*)\"$", "$1");
    }
}
