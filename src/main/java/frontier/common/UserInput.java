package frontier.common;

import java.text.Normalizer;
import java.util.Locale;

/** Cleans what people type, and refuses what does not fit. Each {@code what} begins a sentence, as in "The title". */
public final class UserInput {
    public static final int MOST_LINE_CHARS = 200;
    public static final int MOST_TEXT_CHARS = 10_000;

    private UserInput() {}

    /** One line, without invisible characters, and with single spaces. Joiners stay, since some scripts need them. */
    public static String clean(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .replaceAll("[\\s\\p{Z}]+", " ")
                .replaceAll("[\\p{Cc}\\p{Cf}&&[^\\u200c\\u200d]]", "")
                .strip();
    }

    public static String optionalLine(String what, String text) {
        return atMost(what, clean(text), MOST_LINE_CHARS);
    }

    public static String line(String what, String text) {
        return required(what, optionalLine(what, text));
    }

    /** Any number of lines. */
    public static String optionalText(String what, String text) {
        return atMost(what, text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "").strip(), MOST_TEXT_CHARS);
    }

    public static String text(String what, String text) {
        return required(what, optionalText(what, text));
    }

    /** A name for use in addresses. */
    public static String slug(String what, String text) {
        String slug = clean(text).toLowerCase(Locale.ROOT);
        if (!slug.matches("[a-z0-9][a-z0-9_-]{0,59}")) {
            throw RefusedException.invalid(what + " must be 1 to 60 letters, digits, - and _, with no spaces.");
        }
        return slug;
    }

    /** A decimal comma is taken too, except before three digits, where it might part thousands. */
    public static double number(String what, String text, double least, double most) {
        String digits = clean(text).replaceFirst(",(\\d\\d?)$", ".$1");
        double number = digits.matches("\\d{1,9}(\\.\\d{0,9})?|\\.\\d{1,9}") ? Double.parseDouble(digits) : Double.NaN;
        if (!(number >= least && number <= most)) {
            throw RefusedException.invalid(
                    what + " must be a number from " + Decimals.show(least) + " to " + Decimals.show(most) + ".");
        }
        return number;
    }

    private static String required(String what, String text) {
        if (text.isEmpty()) {
            throw RefusedException.invalid(what + " is missing.");
        }
        return text;
    }

    private static String atMost(String what, String text, int most) {
        if (text.length() > most) {
            throw RefusedException.invalid(what + " may have at most " + Decimals.count(most) + " characters.");
        }
        return text;
    }
}
