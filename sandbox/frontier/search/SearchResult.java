package frontier.search;

/**
 * What a reference algorithm found.
 *
 * @param cost the cost of its path, {@link #NO_PATH} or {@link #GAVE_UP}
 * @param expansions how many times it asked for a state's moves
 */
public record SearchResult(double cost, long expansions) {
    public static final double NO_PATH = -1;
    public static final double GAVE_UP = -2;

    public boolean finished() {
        return cost != GAVE_UP;
    }
}
