package frontier.common;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads and shows numbers as people write them. */
public final class Decimals {
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(\\d[\\d_]{0,30}\\.?\\d{0,30}|\\.\\d{1,30})([eE][-+]?\\d\\d?)?");
    private static final MathContext SHOWN = new MathContext(10);

    private Decimals() {}

    public static OptionalDouble parse(String text) {
        return DECIMAL.matcher(text).matches()
                ? OptionalDouble.of(Double.parseDouble(text.replace("_", "")))
                : OptionalDouble.empty();
    }

    /** Up to ten digits, with no trailing zeros. */
    public static String show(double number) {
        if (!Double.isFinite(number)) {
            return Double.isNaN(number) ? "NaN" : number > 0 ? "infinity" : "-infinity";
        }
        BigDecimal decimal = BigDecimal.valueOf(number).stripTrailingZeros();
        if (Math.abs(decimal.precision() - decimal.scale()) > 18) {
            return Double.toString(number);
        }
        return (decimal.scale() > 0 ? decimal.round(SHOWN).stripTrailingZeros() : decimal).toPlainString();
    }

    /** As {@link #show}, but with every digit where it would otherwise look the same as {@code other}. */
    public static String showBeside(double number, double other) {
        return show(number).equals(show(other)) ? Double.toString(number) : show(number);
    }

    /** A count, with thousands separated. */
    public static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** Adds as decimals, so that 0.1 and 0.2 points make 0.3. */
    public static double sum(Stream<Double> points) {
        return points.map(BigDecimal::valueOf)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .doubleValue();
    }
}
