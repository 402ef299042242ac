package frontier.engine.judge;

import static frontier.common.Decimals.count;

import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Verdict;
import frontier.wire.Trace;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Holds a solver's right runs, taken together, to so many steps for each expansion. Thread-safe. */
public final class StepRate {
    /** For each instance, whatever its size: enough to load classes and make tables. */
    private static final long SPARE_STEPS = 1_000_000;

    private final Search search;
    private final long allowed;
    private final Map<InstanceResultBuilder, Long> expansions = new ConcurrentHashMap<>();

    public StepRate(Search search, long allowed) {
        this.search = search;
        this.allowed = allowed;
    }

    /** Calls that the algorithm has no need of earn no steps. */
    public void note(InstanceResultBuilder result, Trace trace) {
        boolean repeats = search.mayRepeat() || search.reopening();
        BitSet made = new BitSet();
        long needed = 0;
        for (int call = 0; call < trace.size(); call++) {
            needed += (repeats ? trace.repeatsPrevious(call) : made.get(trace.calls()[call])) ? 0 : 1;
            made.set(trace.calls()[call]);
        }
        expansions.put(result, needed);
    }

    /** If the runs together take too many steps, those that do so alone take the blame. */
    public void rule() {
        expansions.keySet().removeIf(result -> result.ruling.verdict() != Verdict.ACCEPTED);
        long steps =
                expansions.keySet().stream().mapToLong(result -> result.steps).sum();
        long budget = expansions.values().stream().mapToLong(this::budget).sum();
        long all = expansions.values().stream().mapToLong(Long::longValue).sum();
        expansions.forEach((result, own) -> {
            result.used((double) steps, (double) budget);
            if (steps > budget && result.steps > budget(own)) {
                result.ruling = new Ruling(
                        Verdict.TOO_MANY_STEPS,
                        result.ruling.cost(),
                        "The search is right, but took " + count(result.steps / Math.max(1, own))
                                + " steps an expansion here, and " + count(steps / Math.max(1, all))
                                + " over the task, which allows " + count(allowed)
                                + ". Does it scan a list, or copy a path, at each expansion? Keep OPEN in a queue made for"
                                + " the job, such as a PriorityQueue, and look states up in a HashMap.");
            }
        });
    }

    private long budget(long made) {
        return SPARE_STEPS + allowed * made;
    }
}
