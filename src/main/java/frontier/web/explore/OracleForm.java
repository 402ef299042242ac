package frontier.web.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.engine.viewer.oracle.Question;
import frontier.space.Definition;
import frontier.space.GridSpace;
import frontier.space.PacmanDefinition;
import frontier.space.PuzzleDefinition;
import java.net.URLEncoder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The oracle's fields for one instance, and what they hold.
 *
 * @param instance the key of the instance
 * @param goalLabel empty where the goal cannot be changed
 */
public record OracleForm(String instance, String stateLabel, String goalLabel, String hint, Question question) {
    static OracleForm of(String instance, Definition definition, Question question) {
        if (definition instanceof PuzzleDefinition) {
            return new OracleForm(
                    instance,
                    "Board",
                    "Goal",
                    "Any board: spaces between tiles, / between rows, _ for the blank.",
                    question);
        }
        if (definition instanceof PacmanDefinition pacman) {
            return new OracleForm(
                    instance,
                    "Pacman",
                    pacman.goal().isTour() ? "Targets left" : "",
                    "Type (x, y), or click a cell. (0, 0) is at the bottom left.",
                    question);
        }
        return definition instanceof GridSpace
                ? new OracleForm(
                        instance, "Cell", "Goal", "Type (x, y), or click a cell. (0, 0) is at the top left.", question)
                : new OracleForm(instance, "State", "", "Type a state's name, or click it.", question);
    }

    /** The query that asks another question of the same instance. */
    public String query(Question other) {
        return "?instance=" + encoded(instance) + "&state=" + encoded(other.state())
                + (goalLabel.isEmpty() ? "" : "&goal=" + encoded(other.goal()));
    }

    private static String encoded(@Nullable String text) {
        return URLEncoder.encode(Objects.toString(text, ""), UTF_8);
    }
}
