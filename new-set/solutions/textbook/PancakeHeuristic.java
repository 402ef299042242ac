import frontier.api.*;
import java.util.*;

/** Counts the gaps: neighbours whose sizes are not consecutive, with the plate as the largest. A flip mends at most one. */
public class PancakeHeuristic implements DomainHeuristic<List<Integer>> {
    @Override
    public double estimate(List<Integer> state) {
        int gaps = 0;
        for (int i = 0; i < state.size(); i++) {
            int below = i + 1 < state.size() ? state.get(i + 1) : state.size() + 1;
            gaps += Math.abs(state.get(i) - below) > 1 ? 1 : 0;
        }
        return gaps;
    }
}
