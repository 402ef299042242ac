import frontier.api.Cell;

/** Pacman's moves. Their names are the actions. */
enum Direction {
    North(0, 1),
    South(0, -1),
    East(1, 0),
    West(-1, 0);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    Cell from(Cell cell) {
        return new Cell(cell.x() + dx, cell.y() + dy);
    }
}
