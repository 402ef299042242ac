package frontier.space;

import java.util.function.IntToDoubleFunction;

/** A heuristic that has been prepared for one {@linkplain Definition#setting setting}. */
@FunctionalInterface
public interface Estimator {
    /** Its estimate for each state of a problem with that setting. */
    IntToDoubleFunction on(Space space);
}
