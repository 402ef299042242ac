import frontier.api.Board;

/** Boards as arrays. A place is row * columns + column. */
final class Boards {
    private Boards() {}

    static int[] tiles(Board board) {
        int columns = board.columns();
        int[] tiles = new int[board.rows() * columns];
        for (int place = 0; place < tiles.length; place++) {
            tiles[place] = board.tile(place / columns, place % columns);
        }
        return tiles;
    }

    /** The first place that holds a tile. */
    static int placeOf(int tile, int[] tiles) {
        int place = 0;
        while (tiles[place] != tile) {
            place++;
        }
        return place;
    }

    static int distance(int from, int to, int columns) {
        return Math.abs(from / columns - to / columns) + Math.abs(from % columns - to % columns);
    }
}
