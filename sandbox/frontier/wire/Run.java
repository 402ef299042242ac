package frontier.wire;

/**
 * What a student's code did on one request.
 *
 * @param values a heuristic's estimates, in the order asked
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
public record Run(Trace trace, double[] values, Outcome outcome) {}
