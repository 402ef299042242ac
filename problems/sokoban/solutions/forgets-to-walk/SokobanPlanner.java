import frontier.api.*;
import java.util.*;

/** Lists each box's pushes in a straight line to a target, and never walks round to make them. */
public class SokobanPlanner implements DomainPlanner {
    @Override
    public List<String> plan(String text) {
        Sokoban.Level level = new Sokoban().read(text);
        List<String> actions = new ArrayList<>();
        for (int i = 0; i < level.targets().size(); i++) {
            int dx = level.targets().get(i).x() - level.start().boxes().get(i).x();
            int dy = level.targets().get(i).y() - level.start().boxes().get(i).y();
            actions.addAll(Collections.nCopies(Math.abs(dx), dx < 0 ? "Left" : "Right"));
            actions.addAll(Collections.nCopies(Math.abs(dy), dy < 0 ? "Up" : "Down"));
        }
        return actions;
    }
}
