package frontier.wire;

import java.util.List;

/**
 * What a student's code did on one request.
 *
 * @param values a heuristic's estimates, in the order asked
 * @param actions the names that a route of actions refers to
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
public record Run(Trace trace, double[] values, Outcome outcome, List<String> actions) {}
