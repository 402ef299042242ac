package frontier.engine.judge.trace;

/**
 * The best that can be done on an instance.
 *
 * @param cost -1 where there is no path
 * @param steps the fewest moves; needed only where those are promised
 */
public record Optimum(double cost, int steps) {}
