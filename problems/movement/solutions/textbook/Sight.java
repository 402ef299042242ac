import frontier.api.*;

/** An exact line of sight. It walks the cells that a segment passes through, in whole numbers. */
record Sight(GridMap map) {
    boolean isClear(Spot from, Spot to) {
        int width = Math.abs(to.x() - from.x());
        int height = Math.abs(to.y() - from.y());
        int stepX = to.x() < from.x() ? -1 : 1;
        int stepY = to.y() < from.y() ? -1 : 1;
        int x = Math.floorDiv(from.x() + Math.min(0, stepX), 2);
        int y = Math.floorDiv(from.y() + Math.min(0, stepY), 2);
        // How far the segment must go along each axis to leave the cell.
        int leavesX = 2 - (from.x() & 1);
        int leavesY = 2 - (from.y() & 1);
        boolean betweenColumns = width == 0 && leavesX == 2;
        boolean betweenRows = height == 0 && leavesY == 2;
        while (isOpen(x, y) || (betweenColumns && isOpen(x - 1, y)) || (betweenRows && isOpen(x, y - 1))) {
            if (leavesX >= width && leavesY >= height) {
                return true;
            }
            int order = leavesX * height - leavesY * width;
            int cornerX = betweenColumns ? x : x + Math.max(0, stepX);
            int cornerY = betweenRows ? y : y + Math.max(0, stepY);
            if ((order == 0 || betweenColumns || betweenRows) && isPinched(cornerX, cornerY)) {
                return false;
            }
            if (order <= 0) {
                x += stepX;
                leavesX += 2;
            }
            if (order >= 0) {
                y += stepY;
                leavesY += 2;
            }
        }
        return false;
    }

    /** Whether two blocked cells meet diagonally at the top left corner of a cell, with open ones beside them. */
    boolean isPinched(int x, int y) {
        boolean here = isOpen(x, y);
        return here != isOpen(x - 1, y) && here != isOpen(x, y - 1) && here == isOpen(x - 1, y - 1);
    }

    private boolean isOpen(int x, int y) {
        return map.isOpen(new Cell(x, y));
    }
}
