package frontier.domains.grid;

import frontier.space.Polygons;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Cuts a grid's open cells into rectangles. A <em>run</em> is a row's open cells between two blocked ones, and a rectangle
 * is a stack of equal runs. So only its top and bottom can lead to others, and every corner is on a wall.
 */
public final class Rectangles {
    @FunctionalInterface
    private interface Visitor {
        /** The right and the bottom are one beyond its last cells. */
        void visit(int left, int top, int right, int bottom);
    }

    private final Grid grid;
    private final IntStream.Builder firstEdges = IntStream.builder();
    private final DoubleStream.Builder tails = DoubleStream.builder();
    private int[] twins = new int[64];
    private int edges;

    /** For a column, the open edge whose left end is there, and whose twin is still to come. */
    private final int[] waiting;

    private Rectangles(Grid grid) {
        this.grid = grid;
        waiting = new int[grid.width()];
    }

    /** How many a grid would make. It takes no memory for them. */
    public static int count(Grid grid) {
        int[] count = {0};
        new Rectangles(grid).each((left, top, right, bottom) -> count[0]++);
        return count[0];
    }

    static Polygons of(Grid grid) {
        Rectangles all = new Rectangles(grid);
        all.each(all::add);
        return new Polygons(
                all.firstEdges.add(all.edges).build().toArray(),
                all.tails.build().toArray(),
                Arrays.copyOf(all.twins, all.edges));
    }

    private void each(Visitor visitor) {
        for (int top = 0; top < grid.height(); top++) {
            for (int left = 0; left < grid.width(); left++) {
                if (isOpen(left, top) && !isOpen(left - 1, top)) {
                    int right = endOfRun(left, top);
                    if (!isRun(left, right, top - 1)) {
                        int bottom = top + 1;
                        while (isRun(left, right, bottom)) {
                            bottom++;
                        }
                        visitor.visit(left, top, right, bottom);
                    }
                }
            }
        }
    }

    private int endOfRun(int left, int y) {
        int right = left;
        while (isOpen(right, y)) {
            right++;
        }
        return right;
    }

    private boolean isRun(int left, int right, int y) {
        return !isOpen(left - 1, y) && endOfRun(left, y) == right;
    }

    private boolean isOpen(int x, int y) {
        return grid.contains(x, y) && grid.isOpen(grid.cell(x, y));
    }

    /** Its top and its bottom get an edge for each stretch of open or blocked cells beyond them. */
    private void add(int left, int top, int right, int bottom) {
        firstEdges.add(edges);
        for (int x = left; x < right; x++) {
            if (x == left || isOpen(x, top - 1) != isOpen(x - 1, top - 1)) {
                int edge = addEdge(x, top);
                if (isOpen(x, top - 1)) {
                    twins[edge] = waiting[x];
                    twins[waiting[x]] = edge;
                }
            }
        }
        addEdge(right, top);
        int edge = Polygons.NONE;
        for (int x = right - 1; x >= left; x--) {
            if (x == right - 1 || isOpen(x, bottom) != isOpen(x + 1, bottom)) {
                edge = addEdge(x + 1, bottom);
            }
            waiting[x] = edge;
        }
        addEdge(left, bottom);
    }

    private int addEdge(int x, int y) {
        if (edges == twins.length) {
            twins = Arrays.copyOf(twins, 2 * edges);
        }
        tails.add(x).add(y);
        twins[edges] = Polygons.NONE;
        return edges++;
    }
}
