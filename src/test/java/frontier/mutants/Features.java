package frontier.mutants;

import java.util.Set;

/**
 * What the labeller's graphs may have. Every task shows one-way moves, cycles and a start that is a goal, and none shows
 * parallel moves or an inconsistent heuristic.
 *
 * @param grain costs and estimates are multiples of this power of two, so that their sums are exact
 * @param mostCost of one move; the least is 1, but for free moves
 */
record Features(double grain, int mostCost, Set<Trait> traits) {
    enum Trait {
        NO_PATH,
        SEVERAL_GOALS,
        SELF_LOOPS,
        FREE_MOVES,
        /** A search with no check for cycles ends soon, so a solver that is only slow is not taken for an endless one. */
        SHALLOW
    }

    static Features of(double grain, int mostCost, Trait... traits) {
        return new Features(grain, mostCost, Set.of(traits));
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
