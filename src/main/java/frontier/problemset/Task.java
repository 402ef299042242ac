package frontier.problemset;

import java.time.Duration;
import java.util.List;

/**
 * A solver to write, and the instances that it is judged on.
 *
 * @param className the simple name of the student's class
 * @param anySide whether a two-way search may choose its side freely, rather than by the least key
 * @param reopening whether an inconsistent heuristic is intended
 * @param cpuLimit the processor time allowed on one instance
 */
public record Task(
        String id,
        String className,
        Algorithm algorithm,
        boolean anySide,
        boolean reopening,
        double points,
        Duration cpuLimit,
        List<Instance> instances) {}
