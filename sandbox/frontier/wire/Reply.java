package frontier.wire;

/**
 * How a request ended, and how much the runner sent. What it sent is read later, into a {@link Run}.
 *
 * @param outcome a route is still without its states
 * @param loadedBytes the classes and resources that the task has loaded so far
 * @param output the beginning of what was printed
 */
public record Reply(
        Outcome outcome, int calls, int values, int pathLength, long steps, long loadedBytes, String output) {
    /** Of a run of which only the end is known. */
    public static Reply cutShort(Outcome outcome, String output) {
        return new Reply(outcome, 0, 0, 0, 0, 0, output);
    }

    public boolean failed() {
        return outcome instanceof Outcome.Failed;
    }
}
