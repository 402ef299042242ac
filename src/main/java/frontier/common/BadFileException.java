package frontier.common;

import java.util.Collection;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A user's file cannot be used. Each problem names the file, the line where there is one, and the cause. */
public final class BadFileException extends RuntimeException {
    private final List<String> problems;

    public BadFileException(Collection<String> problems) {
        super(String.join("\n", problems));
        this.problems = List.copyOf(problems);
    }

    public BadFileException(String file, String cause) {
        this(List.of(file + ": " + cause));
    }

    public BadFileException(String file, int line, String cause) {
        this(file + ", line " + line, cause);
    }

    public List<String> problems() {
        return problems;
    }

    /** Quotes a user's text in a message, cut short if it is long. */
    public static String quote(String text) {
        return '"' + StringUtils.abbreviate(text, 60).replaceAll("\\p{Cc}", "?") + '"';
    }
}
