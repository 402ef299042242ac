package frontier.api;

/** A search from the start to a goal. The judge makes a new solver, with no arguments, for each instance. */
public interface Solver {
    /** Searches the problem, where {@code toGoal} estimates the cost from a state to the nearest goal. */
    <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal);
}
