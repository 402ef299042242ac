package frontier.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A cost for each state, infinite at first. It is paged, so a short search on a large map stays cheap. */
public final class CostTable {
    private static final int PAGE_BITS = 9;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private double[] @Nullable [] pages = new double[16][];

    public double get(int state) {
        int index = state >> PAGE_BITS;
        double[] page = index < pages.length ? pages[index] : null;
        return page == null ? Double.POSITIVE_INFINITY : page[state & PAGE_MASK];
    }

    public void set(int state, double cost) {
        int index = state >> PAGE_BITS;
        if (index >= pages.length) {
            pages = Arrays.copyOf(pages, 2 * index);
        }
        double[] page = pages[index];
        if (page == null) {
            page = new double[PAGE_MASK + 1];
            Arrays.fill(page, Double.POSITIVE_INFINITY);
            pages[index] = page;
        }
        page[state & PAGE_MASK] = cost;
    }
}
