import frontier.api.DomainHeuristic;
import frontier.api.Problem;

public class SokobanContest implements DomainHeuristic<Sokoban.State> {
    private Sokoban.Level level;

    @Override
    public void prepare(Problem<Sokoban.State> problem) {
        level = (Sokoban.Level) problem;
    }

    @Override
    public double estimate(Sokoban.State state) {
        throw new UnsupportedOperationException("Write your heuristic here");
    }
}
