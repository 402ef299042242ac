package frontier.catalog.domains.pacman;

import frontier.domains.pacman.PacmanSpace;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.lang3.ArrayUtils;

/** A strong consistent heuristic for Pacman's tours: the way to the nearest target, plus a spanning tree of them all. */
final class TourBound implements IntToDoubleFunction {
    private final PacmanSpace space;
    private final Map<List<Integer>, Integer> trees = new HashMap<>();

    TourBound(PacmanSpace space) {
        this.space = space;
    }

    @Override
    public double applyAsDouble(int state) {
        int[] left = space.targetsLeft(state);
        int here = space.position(state);
        int nearest = Arrays.stream(left)
                .map(target -> space.mazeDistance(target, here))
                .min()
                .orElse(0);
        if (nearest >= space.layout().walls().length()) {
            return Double.POSITIVE_INFINITY;
        }
        return space.leastStepCost()
                * (nearest + trees.computeIfAbsent(Arrays.stream(left).boxed().toList(), key -> tree(left)));
    }

    /** Prim's algorithm. */
    private int tree(int[] targets) {
        int[] cells = targets.clone();
        int[] reach = new int[cells.length];
        Arrays.fill(reach, Integer.MAX_VALUE);
        int total = 0;
        for (int outside = cells.length - 1; outside > 0; outside--) {
            int nearest = 0;
            for (int i = 0; i < outside; i++) {
                reach[i] = Math.min(reach[i], space.mazeDistance(cells[outside], cells[i]));
                nearest = reach[i] < reach[nearest] ? i : nearest;
            }
            total += reach[nearest];
            ArrayUtils.swap(cells, nearest, outside - 1);
            ArrayUtils.swap(reach, nearest, outside - 1);
        }
        return total;
    }
}
