package frontier.engine.problemset;

import java.io.Serializable;

/**
 * An algorithm, with the choices that a task has made for it.
 *
 * @param anySide whether a two-way search may choose its side freely, rather than by the least key
 * @param reopening whether an inconsistent heuristic is intended
 * @param weight what a bounded search multiplies h by
 */
public record Search(Algorithm algorithm, boolean anySide, boolean reopening, double weight) implements Serializable {
    public Search(Algorithm algorithm) {
        this(algorithm, false, false, 1);
    }
}
