package frontier.catalog.domains.graph.files;

/** What an entry's key {@code undirected} says of the rows of its graph. */
public enum Ways {
    /** The key is absent, so each row is one arc. */
    UNSAID,
    AS_LISTED,
    BOTH;

    int arcsARow() {
        return this == BOTH ? 2 : 1;
    }
}
