package frontier.web.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.engine.extension.Domain.Question;
import java.net.URLEncoder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The oracle's fields for one instance, and what they hold.
 *
 * @param instance the key of the instance
 *
 */
public record OracleForm(String instance, Question.Form fields, Question question) {

    /** The query that asks another question of the same instance. */
    public String query(Question other) {
        return "?instance=" + encoded(instance) + "&state=" + encoded(other.state())
                + (fields.goalLabel().isEmpty() ? "" : "&goal=" + encoded(other.goal()));
    }

    private static String encoded(@Nullable String text) {
        return URLEncoder.encode(Objects.toString(text, ""), UTF_8);
    }
}
