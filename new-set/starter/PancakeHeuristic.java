import frontier.api.DomainHeuristic;
import java.util.List;

public class PancakeHeuristic implements DomainHeuristic<List<Integer>> {
    @Override
    public double estimate(List<Integer> state) {
        throw new UnsupportedOperationException("Write your heuristic here");
    }
}
