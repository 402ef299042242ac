package frontier.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import frontier.domain.Grid;
import frontier.domain.GridEstimate;
import frontier.domain.GridRules;
import frontier.domain.GridSpace;
import frontier.domain.Side;
import frontier.judge.replay.Optimum;
import frontier.judge.replay.SolverRules;
import frontier.problemset.Algorithm;
import frontier.problemset.Kind;
import frontier.problemset.Verdict;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Trace;
import frontier.search.CostTable;
import frontier.search.Distances;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The judge's replay of a uniform-cost search across an open grid, at a usual length and at ten times that. */
final class ReplayGrowth {
    private static final int ROUNDS = 15;

    /** 250,000 expansions, about those of the whole Alberta assignment, and 2,500,000. */
    private static final int[] SIDES = {500, 1581};

    private ReplayGrowth() {}

    static void compare() throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] millis = new double[SIDES.length];
        double[] megabytes = new double[SIDES.length];
        for (int size = 0; size < SIDES.length; size++) {
            int cells = SIDES[size] * SIDES[size];
            GridSpace space = new GridSpace(
                    new Grid(SIDES[size], ".".repeat(cells), GridRules.MOVING_AI), 0, cells - 1, GridEstimate.ZERO);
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
                times.add(Figures.millis(() -> assertThat(new SolverRules(new Kind.Search(Algorithm.UCS))
                                .judge(space, new Optimum(cost, 0), trace, new Outcome.Cost(cost))
                                .verdict())
                        .isEqualTo(Verdict.ACCEPTED)));
                megabytes[size] = (threads.getCurrentThreadAllocatedBytes() - before) / 1e6;
            }
            millis[size] = Figures.median(times);
        }
        Figures.print("Replaying 2,500,000 expansions", millis[1], "250,000", millis[0], "ms");
        Figures.print("All that it allocates", megabytes[1], "at a tenth", megabytes[0], "MB");
    }
}
