package frontier.search;

/** Compares costs within one part in 10^12, so that the order in which they were added up does not matter. */
public final class Costs {
    private static final double TOLERANCE = 1e-12;

    private Costs() {}

    public static boolean atMost(double a, double b) {
        return a <= b || a - b <= TOLERANCE * Math.abs(b);
    }
}
