import frontier.api.DomainPlanner;
import java.util.List;

public class SokobanPlanner implements DomainPlanner {
    @Override
    public List<String> plan(String text) {
        Sokoban.Level level = new Sokoban().read(text);
        throw new UnsupportedOperationException("Write your planner here");
    }
}
