package frontier.api;

/** A search from both ends. The judge makes a new solver, with no arguments, for each instance. */
public interface TwoWaySolver {
    /**
     * Searches the problem.
     *
     * @param toGoal estimates the cost from a state to the goal, for the forward side
     * @param toStart estimates the cost from the start to a state, for the backward side
     */
    <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart);
}
