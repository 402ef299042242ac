package frontier.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A cost for each state, infinite at first. It is paged, so a short search on a large map stays cheap. */
public final class CostTable {
    private static final int PAGE_BITS = 9;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private final double[] @Nullable [] pages;

    public CostTable(int states) {
        pages = new double[(states >> PAGE_BITS) + 1][];
    }

    public double get(int state) {
        double[] page = pages[state >> PAGE_BITS];
        return page == null ? Double.POSITIVE_INFINITY : page[state & PAGE_MASK];
    }

    public void set(int state, double cost) {
        double[] page = pages[state >> PAGE_BITS];
        if (page == null) {
            page = new double[PAGE_MASK + 1];
            Arrays.fill(page, Double.POSITIVE_INFINITY);
            pages[state >> PAGE_BITS] = page;
        }
        page[state & PAGE_MASK] = cost;
    }
}
