package frontier.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.tasks.solver.SolverKind;
import frontier.common.Decimals;
import frontier.domains.grid.Grid;
import frontier.domains.grid.GridEstimate;
import frontier.domains.grid.GridSpace;
import frontier.domains.grid.Movement;
import frontier.engine.judge.trace.SolverRules.Optimum;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Verdict;
import frontier.search.CostTable;
import frontier.search.Distances;
import frontier.space.Side;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The judge's replay of a uniform-cost search across an open grid, at three lengths. */
final class ReplayGrowth {
    private static final int ROUNDS = 15;

    /** 25,000 expansions, about the most that it takes on an Alberta case; ten times that; and ten times again. */
    private static final int[] SIDES = {158, 500, 1581};

    private ReplayGrowth() {}

    static void compare() throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] millis = new double[SIDES.length];
        double[] megabytes = new double[SIDES.length];
        // The longest first, so that the code is compiled for the others.
        for (int size = SIDES.length - 1; size >= 0; size--) {
            int cells = SIDES[size] * SIDES[size];
            GridSpace space = new GridSpace(
                    new Grid(
                            SIDES[size],
                            ".".repeat(cells),
                            new Movement(true, Movement.SQRT2, false, Movement.USUAL_TERRAIN)),
                    0,
                    cells - 1,
                    GridEstimate.ZERO);
            CostTable g = Distances.from(space, Side.FORWARD, new int[] {0}, (from, to) -> true);
            Trace trace = new Trace(IntStream.range(0, cells - 1)
                    .boxed()
                    .sorted(Comparator.comparingDouble(g::get))
                    .mapToInt(cell -> Trace.call(Side.FORWARD, cell))
                    .toArray());
            double cost = g.get(cells - 1);
            List<Double> times = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                times.add(Figures.millis(() -> assertThat(SolverKind.rules(new Search(BestFirstRules.UCS))
                                .judge(space, new Optimum(cost, 0), trace, new Outcome.Cost(cost))
                                .verdict())
                        .isEqualTo(Verdict.ACCEPTED)));
                megabytes[size] = (threads.getCurrentThreadAllocatedBytes() - before) / 1e6;
            }
            millis[size] = Figures.median(times);
        }
        for (int size = 1; size < SIDES.length; size++) {
            Figures.print(
                    "Replaying " + Decimals.count((long) SIDES[size] * SIDES[size]) + " expansions",
                    millis[size],
                    "a tenth",
                    millis[size - 1],
                    "ms");
            Figures.print("All that it allocates", megabytes[size], "a tenth", megabytes[size - 1], "MB");
        }
    }
}
