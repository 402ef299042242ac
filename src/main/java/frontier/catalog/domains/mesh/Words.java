package frontier.catalog.domains.mesh;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import java.util.Iterator;
import java.util.StringTokenizer;
import org.apache.commons.lang3.math.NumberUtils;

/** The words of a file whose line breaks mean nothing, each with its line. {@code what} names a word in a message. */
final class Words {
    private final String file;
    private final Iterator<String> lines;
    private StringTokenizer words = new StringTokenizer("");
    private int linesRead;
    private int line = 1;

    Words(String file, String text) {
        this.file = file;
        lines = text.lines().iterator();
    }

    boolean hasNext() {
        while (!words.hasMoreTokens() && lines.hasNext()) {
            words = new StringTokenizer(lines.next(), " \t\f\u00a0");
            linesRead++;
        }
        return words.hasMoreTokens();
    }

    String next(String what) {
        if (!hasNext()) {
            throw error("the file ends before " + what + ". Is it cut short, or are the counts at its top too high?");
        }
        line = linesRead;
        return words.nextToken();
    }

    int whole(String what, int least, int most) {
        String word = next(what);
        int number = NumberUtils.toInt(word, Integer.MIN_VALUE);
        if (number < least || number > most) {
            throw error(what + " must be a whole number from " + Decimals.count(least) + " to " + Decimals.count(most)
                    + ", not " + BadFileException.quote(word) + ".");
        }
        return number;
    }

    double number(String what, long most) {
        String word = next(what);
        double number = Decimals.parse(word).orElse(Double.POSITIVE_INFINITY);
        if (Math.abs(number) > most) {
            throw error(what + " must be a number such as -12.5, of at most " + Decimals.count(most)
                    + " either way, not " + BadFileException.quote(word) + ".");
        }
        // Adding 0 makes a negative zero equal to the other one.
        return number + 0.0;
    }

    /** That of the last word. */
    int line() {
        return line;
    }

    BadFileException error(String cause) {
        return new BadFileException(file, line, cause);
    }
}
