package frontier.problemset;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A solver to write, and the instances that it is judged on.
 *
 * @param className the simple name of the student's class
 * @param anySide whether a two-way search may choose its side freely, rather than by the least key
 * @param reopening whether an inconsistent heuristic is intended
 * @param steps the steps allowed on one instance, if not the default
 * @param cpuLimit the processor time allowed on one instance, if not the default
 */
public record Task(
        String id,
        String className,
        Algorithm algorithm,
        boolean anySide,
        boolean reopening,
        double points,
        OptionalLong steps,
        Optional<Duration> cpuLimit,
        List<Instance> instances) {
    public static final long MOST_STEPS = 100_000_000_000L;
}
