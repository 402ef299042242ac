package frontier.engine.problemset;

import java.io.Serializable;

/**
 * An algorithm, with the choices that a task has made for it.
 *
 * @param anySide whether a two-way search may choose its side freely, rather than by the least key
 * @param reopening whether an inconsistent heuristic is intended
 * @param tree whether no closed list is asked for
 * @param weight the number that its {@linkplain Algorithm.Promise promise} speaks of, or 1 if that has none
 */
public record Search(Algorithm algorithm, boolean anySide, boolean reopening, boolean tree, double weight)
        implements Serializable {
    public Search(Algorithm algorithm) {
        this(algorithm, false, false, false, 1);
    }

    /** The most moves that a path may have. */
    public int depth() {
        return algorithm.isLimited() ? (int) weight : Integer.MAX_VALUE;
    }

    /** Whether it must find a goal that is so many moves away. A negative number says that there is no path. */
    public boolean reaches(double fewestSteps) {
        return fewestSteps >= 0 && fewestSteps <= depth();
    }

    /** Whether a right solver may expand one state any number of times. */
    public boolean mayRepeat() {
        return tree || algorithm.isDepthFirst() || algorithm.deepens();
    }

    public Search onAnySide() {
        return new Search(algorithm, true, reopening, tree, weight);
    }

    public Search withWeight(double other) {
        return new Search(algorithm, anySide, reopening, tree, other);
    }
}
