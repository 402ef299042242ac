package frontier.wire;

/**
 * How a request ended, and how much the runner sent. What it sent is read later, into a {@link Run}.
 *
 * @param outcome a route is still without its states
 * @param output the beginning of what was printed
 */
public record Reply(Outcome outcome, int calls, int values, int pathLength, int names, Usage usage, String output) {
    /** Of a run of which only the end is known. */
    public static Reply cutShort(Outcome outcome, String output) {
        return new Reply(outcome, 0, 0, 0, 0, Usage.UNKNOWN, output);
    }

    public long steps() {
        return usage.steps();
    }

    public boolean failed() {
        return outcome instanceof Outcome.Failed;
    }
}
