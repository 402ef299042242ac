import frontier.api.*;

/** A point in half cells, so that both corners (even) and centres (odd) are whole numbers. */
record Spot(int x, int y) {
    static Spot centreOf(Cell cell) {
        return new Spot(2 * cell.x() + 1, 2 * cell.y() + 1);
    }

    Point point() {
        return new Point(x / 2.0, y / 2.0);
    }

    double distance(Spot other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y)) / 2;
    }
}
