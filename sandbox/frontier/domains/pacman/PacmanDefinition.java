package frontier.domains.pacman;

import frontier.space.Definition;
import java.util.function.Predicate;

/** A problem in a Pacman maze. */
public record PacmanDefinition(Layout layout, Goal goal, Cost cost, Estimate heuristic) implements Definition {
    /** What Pacman has to do with the layout's targets. */
    public enum Goal {
        POSITION,
        CORNERS,
        FOOD,
        NEAREST;

        /** Whether he must visit them all, rather than any one. */
        public boolean isTour() {
            return this == CORNERS || this == FOOD;
        }
    }

    /** What it costs to enter column x: 1, 0.5^x or 2^x. */
    public enum Cost {
        UNIT,
        EAST,
        WEST;

        double ofColumn(int x) {
            return this == UNIT ? 1 : Math.scalb(1.0, this == EAST ? -x : x);
        }
    }

    /** The named heuristics. A distance is to the farthest target left of a tour, and otherwise to the nearest. */
    public enum Estimate {
        ZERO,
        MANHATTAN,
        MAZE,
        /** The number of targets left. */
        DOTS
    }

    @Override
    public PacmanSpace open() {
        return new PacmanSpace(this);
    }

    @Override
    public PacmanRules rules() {
        return new PacmanRules();
    }

    @Override
    public long heapBytes(Predicate<Object> isNew) {
        return isNew.test(layout.walls())
                ? layout.walls().length() + 20L * layout.targets().size()
                : 0;
    }

    public boolean isSolvable() {
        int[] distances = layout.distancesFrom(layout.origin());
        Predicate<Integer> reachable = cell -> distances[cell] < distances.length;
        return goal.isTour()
                ? layout.targets().stream().allMatch(reachable)
                : layout.targets().stream().anyMatch(reachable);
    }

    @Override
    public Object setting() {
        return layout;
    }
}
