package frontier.api;

/** A sliding-puzzle position. */
public interface Board {
    /** The number of rows. */
    int rows();

    /** The number of columns. */
    int columns();

    /** The tile at a place: 0 for the blank, a numeral as itself, a letter as its code point. */
    int tile(int row, int column);
}
