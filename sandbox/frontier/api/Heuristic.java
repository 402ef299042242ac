package frontier.api;

/** An estimate of the cost between a state and one end of a problem. */
@FunctionalInterface
public interface Heuristic<S> {
    /** The estimate for a state. Asking is not an expansion. */
    double estimate(S state);
}
