import frontier.api.*;
import java.util.*;

/** Counts the pancakes that are out of place, though one flip can put many right. */
public class PancakeHeuristic implements DomainHeuristic<List<Integer>> {
    @Override
    public double estimate(List<Integer> state) {
        int misplaced = 0;
        for (int i = 0; i < state.size(); i++) {
            misplaced += state.get(i) == i + 1 ? 0 : 1;
        }
        return misplaced;
    }
}
