package frontier.search;

/** How a best-first search ranks a state, from its cost so far g and its estimate h. */
@FunctionalInterface
public interface Priority {
    Priority G = (g, h) -> g;
    Priority F = (g, h) -> g + h;

    Priority H = (g, h) -> h;

    double of(double g, double h);

    static Priority weighted(double weight) {
        return (g, h) -> g + weight * h;
    }

    /** MM's priority, max(f, 2g + epsilon). Plain MM has an epsilon of 0. */
    static Priority meetInTheMiddle(double epsilon) {
        return (g, h) -> Math.max(g + h, 2 * g + epsilon);
    }
}
