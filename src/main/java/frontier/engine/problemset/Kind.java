package frontier.engine.problemset;

import java.io.Serializable;
import java.util.List;

/** What a task asks a student to write. */
public sealed interface Kind extends Serializable {
    /**
     * A search algorithm.
     *
     * @param anySide whether a two-way search may choose its side freely, rather than by the least key
     * @param reopening whether an inconsistent heuristic is intended
     * @param weight what weighted A* multiplies h by
     */
    record Search(Algorithm algorithm, boolean anySide, boolean reopening, double weight) implements Kind {
        public Search(Algorithm algorithm) {
            this(algorithm, false, false, 1);
        }
    }

    /**
     * A heuristic for the reference A*.
     *
     * @param bound with no requirement, the most that a path may cost over the cheapest, as a ratio
     * @param mustEqual the named heuristic whose values it must have, or empty
     * @param baselines named heuristics whose expansions are given for comparison
     */
    record Estimator(Requirement require, double bound, String mustEqual, List<String> baselines) implements Kind {}

    /** A problem for the reference BFS. */
    record Formulation() implements Kind {}

    /** A list of Pacman's moves. */
    record Planner() implements Kind {}

    /** A PDF, which is handed in and marked apart from the code. */
    record Written() implements Kind {}

    /** What a heuristic must be. */
    enum Requirement {
        CONSISTENT,
        ADMISSIBLE,
        NONE
    }
}
