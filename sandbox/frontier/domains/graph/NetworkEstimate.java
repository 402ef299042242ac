package frontier.domains.graph;

/** The named heuristics of a network. */
public enum NetworkEstimate {
    ZERO,
    /** Needs coordinates. */
    EUCLIDEAN;

    public double between(Network network, int from, int to) {
        return this == ZERO ? 0 : network.euclidean(from, to);
    }
}
