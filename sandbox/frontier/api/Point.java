package frontier.api;

/** A place in the plane: a vertex of a {@link Graph}, a corner of a {@link Mesh}, or a point of a route. */
public record Point(double x, double y) {
    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
