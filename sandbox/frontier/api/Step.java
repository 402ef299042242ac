package frontier.api;

/**
 * One move between two states.
 *
 * @param state where the move leads; from {@link TwoWayProblem#predecessors}, where it comes from
 * @param action the move's name, always as read from start to goal
 * @param cost what the move costs; never negative
 */
public record Step<S>(S state, String action, double cost) {}
