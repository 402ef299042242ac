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
    /** What its path must be. */
    public enum Promise {
        NONE,
        /** Its g is then the depth. */
        FEWEST_STEPS,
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
        List<Priority> of(double weight, double leastStepCost);
    }

    /**
     * How it is explained to a student. In a text, {@code %s} stands for the task's weight.
     *
     * @param terms the letters that a replay gives for a state: those of g, of h and of the key, as far as they differ
     * @param symbol the name of the key in a message
     * @param orderQuestion the first thing to ask about a wrong order, without its question mark
     * @param stoppingRule what to say of a search that stopped too soon
     */
    public record Wording(List<String> terms, String symbol, String orderQuestion, String stoppingRule)
            implements Serializable {
        /** For a search that orders OPEN by a formula, and tests for the goal on taking a state from it. */
        public static Wording orderedBy(String formula, String... terms) {
            String question = "Is OPEN ordered by " + formula;
            return new Wording(
                    List.of(terms),
                    terms[terms.length - 1],
                    question,
                    question
                            + ", and is the goal tested when it is taken from OPEN, rather than when it is generated?");
        }

        public Wording named(String other) {
            return new Wording(terms, other, orderQuestion, stoppingRule);
        }

        public Wording asking(String question) {
            return new Wording(terms, symbol, question, stoppingRule);
        }

        public Wording stopping(String rule) {
            return new Wording(terms, symbol, orderQuestion, rule);
        }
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

    /** Whether it keeps its promise only with an admissible heuristic. */
    public boolean trustsHeuristic() {
        return (promise == Promise.BOUNDED || promise == Promise.CHEAPEST) && wording.terms.contains("h");
    }
}
