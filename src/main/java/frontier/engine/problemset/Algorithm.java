package frontier.engine.problemset;

import frontier.search.Priority;
import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * A search algorithm that a task can ask for, and the rule that its trace is held to.
 *
 * @param key as set.yaml writes it
 */
public record Algorithm(
        String key, String title, Promise promise, Set<Trait> traits, Priorities priorities, Wording wording)
        implements Serializable {
    /** One that is ordered by g, until {@link #orderedBy} says otherwise. */
    public Algorithm(String key, String title, Promise promise, Trait... traits) {
        this(key, title, promise, Set.of(traits), Priorities.G, Wording.of("g", "g"));
    }

    /** What its path must be. */
    public enum Promise {
        NONE,
        /** Its g is then the depth. */
        FEWEST_STEPS,
        /** At most the task's depth in moves, and none only if there is no such path. Its g is then the depth. */
        WITHIN_DEPTH,
        /** At most the task's weight times the cheapest. */
        BOUNDED,
        CHEAPEST
    }

    /** How it differs from a search that always expands the open state with the least key. */
    public enum Trait {
        TWO_WAY,
        /** OPEN is a stack, so a state's g is minus the number of the expansion that generated it. */
        STACK,
        /** It starts again with a higher bound, and remembers only its current path. */
        DEEPENS,
        /** An inconsistent heuristic lets its least key fall, but no path was ever cheaper than that key's peak. */
        KEEPS_PEAK,
        /** Only its answer is judged, and not its trace. */
        ANY_ORDER
    }

    /** The ways in which correct solvers compute its key, the textbook's first. */
    @FunctionalInterface
    public interface Priorities extends Serializable {
        Priorities G = (weight, step) -> List.of(Priority.G);
        Priorities F = (weight, step) -> List.of(Priority.F);

        List<Priority> of(double weight, double leastStepCost);
    }

    /**
     * How it is explained to a student. In a text, {@code %s} stands for the task's weight or depth.
     *
     * @param terms the letters that a replay gives for a state: those of g, of h and of the key, as far as they differ
     * @param symbol the name of the key in a message
     * @param orderQuestion the first thing to ask about a wrong order, without its question mark
     * @param stoppingRule what to say of a search that stopped too soon
     */
    public record Wording(List<String> terms, String symbol, String orderQuestion, String stoppingRule)
            implements Serializable {
        /** For a search that orders OPEN by a formula, and tests for the goal on taking a state from it. */
        private static Wording of(String formula, String... terms) {
            String question = "Is OPEN ordered by " + formula;
            String rule = ", and is the goal tested when it is taken from OPEN, rather than when it is generated?";
            // A formula with the weight in it has no letter that students would know.
            String symbol = formula.contains("%s") ? formula : terms[terms.length - 1];
            return new Wording(List.of(terms), symbol, question, question + rule);
        }
    }

    public Algorithm orderedBy(Priorities keys, String formula, String... terms) {
        return new Algorithm(key, title, promise, traits, keys, Wording.of(formula, terms));
    }

    public Algorithm asking(String question) {
        return worded(new Wording(wording.terms, wording.symbol, question, wording.stoppingRule));
    }

    public Algorithm stopping(String rule) {
        return worded(new Wording(wording.terms, wording.symbol, wording.orderQuestion, rule));
    }

    private Algorithm worded(Wording other) {
        return new Algorithm(key, title, promise, traits, priorities, other);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public boolean isTwoWay() {
        return has(Trait.TWO_WAY);
    }

    public boolean deepens() {
        return has(Trait.DEEPENS);
    }

    /** Whether it goes depth-first, and no deeper than the task allows. */
    public boolean isLimited() {
        return promise == Promise.WITHIN_DEPTH;
    }

    /** Whether it may go far past a goal that it has generated, before it comes back to it. */
    public boolean isDepthFirst() {
        return has(Trait.STACK) || isLimited();
    }

    /** Whether its g counts moves, whatever they cost. */
    public boolean countsSteps() {
        return promise == Promise.FEWEST_STEPS || isLimited();
    }

    /** Whether it searches from both ends with no heuristic, so that only the sum of its sides' keys lets it stop early. */
    public boolean isBlindTwoWay() {
        return isTwoWay() && !trustsHeuristic();
    }

    /** Whether it keeps its promise only with an admissible heuristic. */
    public boolean trustsHeuristic() {
        return (promise == Promise.BOUNDED || promise == Promise.CHEAPEST) && wording.terms.contains("h");
    }
}
