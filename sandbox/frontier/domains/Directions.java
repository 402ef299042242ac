package frontier.domains;

import frontier.space.Definition;
import frontier.space.DomainRules;
import java.util.List;

/** The actions of Pacman and of the puzzles. An answer that confuses the two is told which action cannot be done. */
public interface Directions<D extends Definition> extends DomainRules.Actions<D> {
    List<String> ALL = List.of("North", "South", "East", "West", "Up", "Left", "Right", "Down");

    @Override
    default List<String> actions() {
        return ALL;
    }

    @Override
    default String adviceOnUnknownAction() {
        return "Pacman's actions are North, South, East and West, and a puzzle's blank moves Up, Down, Left or Right.";
    }
}
