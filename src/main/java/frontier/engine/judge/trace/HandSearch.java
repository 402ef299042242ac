package frontier.engine.judge.trace;

import static frontier.space.Side.FORWARD;

import frontier.search.Costs;
import frontier.space.Space;
import frontier.wire.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A one-way search of a small graph, taken a step at a time under the rules and in the words that a solver's trace gets. */
public final class HandSearch {
    /** What a move does to the state that it reaches. */
    public enum Effect {
        ADDED,
        /** It was open, and has a lower g or, on a stack, moves to the top. */
        CHANGED,
        REOPENED,
        STAYS_OPEN,
        STAYS_CLOSED;

        public boolean writesEntry() {
            return this != STAYS_OPEN && this != STAYS_CLOSED;
        }
    }

    /** A state's numbers. On a stack, g and the key only order the states. */
    public record Entry(int state, double g, double h, double key) {}

    /** A move that an expansion generated, with its state's numbers before and after. */
    public record Offer(double stepCost, Effect effect, Entry before, Entry after) {}

    private final Space space;
    private final Variant variant;
    private final TracedSearch search;
    private final TracedSide side;
    private final List<Integer> expanded = new ArrayList<>();

    public HandSearch(Space space, Variant variant) {
        this.space = space;
        this.variant = variant;
        search = new TracedSearch(space, variant);
        side = search.side(FORWARD);
    }

    /** A search that has got as far as this one, and goes on apart from it. */
    public HandSearch copy() {
        HandSearch copy = new HandSearch(space, variant);
        expanded.forEach(state -> copy.search.expand(FORWARD, state, null));
        copy.expanded.addAll(expanded);
        return copy;
    }

    public Entry entry(int state) {
        return new Entry(state, side.g(state), side.h(state), side.key(state));
    }

    public List<Entry> open() {
        return IntStream.range(0, space.size())
                .filter(side::isOpen)
                .mapToObj(this::entry)
                .toList();
    }

    /** The states that may be expanded next. Several are a tie. */
    public List<Entry> choices() {
        return open().stream().filter(entry -> isInOrder(entry.state)).toList();
    }

    private boolean isInOrder(int state) {
        // A solver's order is free once its answer is proven. By hand, it holds until the goal is taken.
        return Costs.atMost(side.key(state), mayStop() ? side.leastKey().value() : search.allowedKey(FORWARD));
    }

    public boolean mayStop() {
        return search.isProven();
    }

    public List<Offer> expand(int state) {
        List<Entry> before =
                IntStream.range(0, space.size()).mapToObj(this::entry).toList();
        List<Entry> open = open();
        List<Offer> offers = new ArrayList<>();
        search.expand(FORWARD, state, (child, stepCost, taken) -> {
            Entry was = before.get(child);
            Effect effect;
            if (open.contains(was)) {
                effect = taken ? Effect.CHANGED : Effect.STAYS_OPEN;
            } else if (Double.isFinite(was.g)) {
                effect = taken ? Effect.REOPENED : Effect.STAYS_CLOSED;
            } else {
                effect = Effect.ADDED;
            }
            offers.add(new Offer(variant.countsSteps() ? 1 : stepCost, effect, was, entry(child)));
        });
        expanded.add(state);
        return offers;
    }

    /** Why a state may not be taken from OPEN next, if it may not. Taking a goal stops the search. */
    public Optional<String> objectionToTaking(int state) {
        int call = expanded.size();
        if (!side.isOpen(state)) {
            return Optional.of("Step " + (call + 1) + " took " + space.describe(state) + ", which was not in OPEN: it "
                    + (side.wasGenerated(state) ? "had been expanded already." : "had not been generated yet."));
        }
        if (isInOrder(state) || (space.isGoal(state) && mayStop())) {
            return Optional.empty();
        }
        Explanations explain = explaining(IntStream.concat(expandedStates(), IntStream.of(state)));
        String advice = space.isGoal(state)
                ? "A goal that is generated waits in OPEN for its turn, since a cheaper path to it may still be found."
                : explain.orderCause(call).advice();
        return Optional.of(explain.outOfOrder(call) + " " + advice);
    }

    /** Why the search may not end here, if it may not. */
    public Optional<String> objectionToStopping() {
        return mayStop()
                ? Optional.empty()
                : Optional.of(explaining(expandedStates()).earlyStop());
    }

    private IntStream expandedStates() {
        return expanded.stream().mapToInt(Integer::intValue);
    }

    private Explanations explaining(IntStream states) {
        Trace trace = new Trace(states.map(state -> Trace.call(FORWARD, state)).toArray());
        return new Explanations(space, variant, trace, search);
    }
}
