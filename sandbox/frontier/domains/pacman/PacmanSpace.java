package frontier.domains.pacman;

import frontier.space.Moves;
import frontier.space.PackedSpace;
import frontier.space.Side;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Pacman's states: his cell in the low bits and, on a tour, a bit above them for each target that is left. */
public final class PacmanSpace extends PackedSpace {
    private static final int CELL_BITS = 20;
    private static final long CELL_MASK = (1L << CELL_BITS) - 1;

    private final PacmanDefinition problem;
    private final Layout layout;
    private final boolean tour;
    private final int[] targets;

    /** For each cell, its place among the targets, or -1. */
    private final int[] targetAt;

    private final Map<Integer, int[]> mazeDistances = new HashMap<>();
    private final int start;
    private final int goal;

    PacmanSpace(PacmanDefinition problem) {
        super(CELL_BITS + (problem.goal().isTour() ? problem.layout().targets().size() : 0));
        this.problem = problem;
        layout = problem.layout();
        tour = problem.goal().isTour();
        targets = layout.targets().stream().mapToInt(cell -> cell).toArray();
        targetAt = new int[layout.walls().length()];
        Arrays.fill(targetAt, -1);
        for (int target = 0; target < targets.length; target++) {
            targetAt[targets[target]] = target;
            setLeft(targets[target], true);
        }
        moveTo(layout.origin());
        start = number();
        if (problem.goal() == PacmanDefinition.Goal.POSITION) {
            moveTo(targets[0]);
            goal = number();
        } else {
            goal = NO_STATE;
        }
    }

    private int cell() {
        return (int) (scratch[0] & CELL_MASK);
    }

    private void moveTo(int cell) {
        scratch[0] = (scratch[0] & ~CELL_MASK) | cell;
        setLeft(cell, false);
    }

    private void setLeft(int cell, boolean left) {
        if (tour && targetAt[cell] >= 0) {
            int bit = CELL_BITS + targetAt[cell];
            long mask = 1L << (bit % Long.SIZE);
            scratch[bit / Long.SIZE] = left ? scratch[bit / Long.SIZE] | mask : scratch[bit / Long.SIZE] & ~mask;
        }
    }

    private boolean isLeft(int target) {
        int bit = CELL_BITS + target;
        return tour ? (scratch[bit / Long.SIZE] >>> (bit % Long.SIZE) & 1) != 0 : targetAt[cell()] < 0;
    }

    public int position(int state) {
        load(state);
        return cell();
    }

    /** The cells of the targets that are still to be reached. At a goal there are none. */
    public int[] targetsLeft(int state) {
        load(state);
        int[] left = new int[targets.length];
        int count = 0;
        for (int target = 0; target < targets.length; target++) {
            if (isLeft(target)) {
                left[count++] = targets[target];
            }
        }
        return Arrays.copyOf(left, count);
    }

    public boolean isTour() {
        return tour;
    }

    public Layout layout() {
        return layout;
    }

    /** The number of moves between two cells. The first should be one of few, such as a target. */
    public int mazeDistance(int target, int cell) {
        return mazeDistances.computeIfAbsent(target, layout::distancesFrom)[cell];
    }

    @Override
    public void expand(Side side, int state, Moves out) {
        out.clear(Layout.ACTIONS);
        int here = position(state);
        for (int direction = 0; direction < 4; direction++) {
            int next = layout.beside(here, direction);
            if (next < 0) {
                continue;
            }
            load(state);
            if (side == Side.FORWARD) {
                moveTo(next);
                offer(out, direction, costInto(next));
            } else if (!tour || targetAt[next] < 0 || !isLeft(targetAt[next])) {
                // He came from a cell whose target is gone, and may have eaten the one here just now.
                moveTo(next);
                offer(out, direction ^ 1, costInto(here));
                if (tour && targetAt[here] >= 0) {
                    setLeft(here, true);
                    offer(out, direction ^ 1, costInto(here));
                }
            }
        }
    }

    private double costInto(int cell) {
        return problem.cost().ofColumn(cell % layout.width());
    }

    @Override
    public double estimate(Side side, int state) {
        return estimate(problem.heuristic(), side, state);
    }

    public double estimate(PacmanDefinition.Estimate heuristic, Side side, int state) {
        if (heuristic == PacmanDefinition.Estimate.ZERO) {
            return 0;
        }
        int here = position(state);
        IntStream ends = side == Side.FORWARD
                ? Arrays.stream(targetsLeft(state))
                : IntStream.of(layout.origin()).filter(origin -> origin != here);
        if (heuristic == PacmanDefinition.Estimate.DOTS) {
            return (double) (tour ? ends : ends.limit(1)).count();
        }
        boolean maze = heuristic == PacmanDefinition.Estimate.MAZE;
        IntStream distances = ends.map(end -> maze ? mazeDistance(end, here) : layout.manhattan(end, here));
        return (tour ? distances.max() : distances.min()).orElse(0);
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public boolean isGoal(int state) {
        load(state);
        if (!tour) {
            return targetAt[cell()] >= 0;
        }
        long left = scratch[0] & ~CELL_MASK;
        for (int word = 1; word < scratch.length; word++) {
            left |= scratch[word];
        }
        return left == 0;
    }

    @Override
    public int goal() {
        return goal;
    }

    @Override
    public double leastStepCost() {
        return Math.min(costInto(0), costInto(layout.width() - 1));
    }

    @Override
    public String describe(int state) {
        String here = layout.cell(position(state)).toString();
        if (!tour) {
            return here;
        }
        String left = Arrays.stream(targetsLeft(state))
                .mapToObj(cell -> layout.cell(cell).toString())
                .collect(Collectors.joining(", ", "[", "]"));
        return here + (problem.goal() == PacmanDefinition.Goal.FOOD ? " with food " : " with corners ") + left;
    }
}
