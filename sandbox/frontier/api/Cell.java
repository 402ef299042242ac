package frontier.api;

/** A column and a row. Grids have (0, 0) at the top left, Pacman mazes at the bottom left. */
public record Cell(int x, int y) {
    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
