package frontier.search;

/**
 * What a reference algorithm found.
 *
 * @param cost the cost of a cheapest path, or {@link #NO_PATH}
 * @param expansions how many times it asked for a state's moves
 */
public record SearchResult(double cost, long expansions) {
    public static final double NO_PATH = -1;
}
