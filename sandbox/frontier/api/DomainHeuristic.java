package frontier.api;

/** A heuristic for a set's own {@link Domain}. One object serves one instance. */
public interface DomainHeuristic<S> {
    /** Called once, before any estimate, with the object that the domain's {@link Domain#read read} returned. */
    default void prepare(Problem<S> problem) {}

    /** Estimates the cost from a state to the nearest goal. It must not change the state or the problem. */
    double estimate(S state);
}
