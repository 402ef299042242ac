package frontier.api;

/** Where a vertex of a {@link Graph} lies in the plane. */
public record Point(double x, double y) {
    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
