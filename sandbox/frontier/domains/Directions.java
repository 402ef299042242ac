package frontier.domains;

import frontier.space.Definition;
import frontier.space.DomainRules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actions of Pacman and of the puzzles. An answer that confuses the two is told which action cannot be done. */
public interface Directions<D extends Definition> extends DomainRules.Actions<D> {
    List<String> ALL = List.of("North", "South", "East", "West", "Up", "Left", "Right", "Down");

    @Override
    default @Nullable String actionNamed(String name) {
        return ALL.stream().filter(name::equalsIgnoreCase).findFirst().orElse(null);
    }

    @Override
    default String adviceOnUnknownAction() {
        return "Pacman's actions are North, South, East and West, and a puzzle's blank moves Up, Down, Left or Right.";
    }
}
