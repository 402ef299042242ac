package frontier.space;

import java.util.function.Predicate;

/** An immutable problem, from which any number of searches can be started. */
public interface Definition {
    /** A space for one search, on one thread. */
    Space open();

    /** What a heuristic is prepared for: the map, maze or goal. Instances with equal ones share a heuristic. */
    Object setting();

    DomainRules<?> rules();

    /** About how much of the heap it takes. A part that problems share counts only if {@code isNew} says so. */
    long heapBytes(Predicate<Object> isNew);
}
