package frontier.runner.wire;

/**
 * All that the judge learns from one instance.
 *
 * @param output the beginning of what the solver printed
 */
public record Run(Trace trace, Outcome outcome, long steps, String output) {}
