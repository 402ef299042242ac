package frontier.judge.replay;

import frontier.domain.Space;
import frontier.problemset.Algorithm;
import frontier.search.Priority;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * One legitimate way to read an algorithm's definition. A run is right if a single reading fits all of it.
 *
 * @param reopens whether a cheaper path puts a closed state back on OPEN
 * @param epsilon what MM adds to 2g
 */
record Reading(Algorithm algorithm, boolean anySide, boolean reopens, double epsilon) {
    static List<Reading> all(Algorithm algorithm, boolean anySide, Space space) {
        // Students who know that steps cost at least 1 write that, even where this instance's cheapest costs more.
        double[] epsilons = algorithm == Algorithm.MM
                ? DoubleStream.of(0, space.leastStepCost(), Math.min(1, space.leastStepCost()))
                        .distinct()
                        .toArray()
                : new double[] {0};
        List<Reading> readings = new ArrayList<>();
        for (boolean reopens : new boolean[] {true, false}) {
            for (double epsilon : epsilons) {
                readings.add(new Reading(algorithm, anySide, reopens, epsilon));
            }
        }
        return readings;
    }

    Priority priority() {
        return switch (algorithm) {
            case UCS -> Priority.G;
            case ASTAR, BIASTAR -> Priority.F;
            case MM -> Priority.meetInTheMiddle(epsilon);
        };
    }

    /** The key's letter. */
    String symbol() {
        return switch (algorithm) {
            case UCS -> "g";
            case ASTAR, BIASTAR -> "f";
            case MM -> "p";
        };
    }

    String formula() {
        return formula(algorithm);
    }

    static String formula(Algorithm algorithm) {
        return switch (algorithm) {
            case UCS -> "g";
            case ASTAR, BIASTAR -> "g + h";
            case MM -> "max(g + h, 2g)";
        };
    }
}
