package frontier.runner.domain;

import static frontier.runner.domain.LocalGraph.heuristicOf;
import static frontier.runner.domain.LocalGraph.methodOf;

import frontier.api.Step;
import frontier.own.OwnSpace;
import frontier.own.StateGraph;
import frontier.search.Costs;
import frontier.space.Side;
import frontier.wire.Trace;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The parts of a domain's contract that no one answer can break, tried on a sample of one instance's states: those near
 * each end, and those on random walks. {@link LocalGraph} holds every answer to the rest.
 */
final class Contract {
    private static final int WALK_LENGTH = 50;
    private static final int MOST_PAIRED = 300;
    private static final int MOST_MOVES_TRIED = 12;
    private static final int MOST_DRAWN = 20;
    private static final int MOST_TWINNED = 100;
    private static final int LOOKS_FOR_CHANCE = 20;
    private static final String VARIES = " Does it use random numbers, the clock or a field that changes, or go through"
            + " a HashSet or HashMap of enums?";

    private final DomainCopy copy;
    private final LocalGraph graph;

    Contract(DomainCopy copy, LocalGraph graph) {
        this.copy = copy;
        this.graph = graph;
    }

    /**
     * Returns only if the contract holds. The graph must be new.
     *
     * @param named whether students will answer with the names of actions
     * @param twins the same instance in other copies of the domain, whose enums have other hash codes
     * @param readAnother opens another instance in this copy
     */
    void check(int size, boolean named, Supplier<Stream<LocalGraph>> twins, Runnable readAnother) {
        boolean twoWay = graph.ends().goal() != OwnSpace.NO_STATE;
        sample(Side.FORWARD, size);
        if (twoWay) {
            sample(Side.BACKWARD, size);
        }
        int[] calls = graph.calls();
        inside(this::checkHashes);
        for (int call : calls) {
            inside(() -> checkEqualStates(call));
            if (named && Trace.sideOf(call) == Side.FORWARD) {
                inside(() -> checkNames(graph.state(Trace.stateOf(call))));
            }
        }
        twins.get().forEach(twin -> checkTwin(twin, Arrays.copyOf(calls, Math.min(calls.length, MOST_TWINNED))));
        int[] some = IntStream.range(0, Math.min(graph.size(), MOST_DRAWN)).toArray();
        graph.show(some, true);
        graph.show(some, false);

        readAnother.run();
        for (int call : calls) {
            inside(() -> checkRepeats(
                    call, " Another instance had been read meanwhile. Is part of an instance in a static field?"));
        }
        if (twoWay) {
            Arrays.stream(calls).forEach(this::checkInverses);
        }
    }

    private void checkNames(Object state) {
        Set<String> names = new HashSet<>();
        for (Step<Object> step : graph.askMoves(Side.FORWARD, state)) {
            if (step.action() == null || !names.add(StateGraph.tidy(step.action()))) {
                throw copy.breach("successors gave "
                        + (step.action() == null ? "a move with no name" : "two moves named " + step.action())
                        + ". Students answer this task with names, so each move of a state needs its own.");
            }
        }
    }

    private void inside(Runnable check) {
        boolean unused = copy.call(DomainCopy.SET_UP_STEPS, () -> {
            check.run();
            return true;
        });
    }

    private void sample(Side side, int size) {
        int root = side == Side.FORWARD ? StateGraph.START : graph.ends().goal();
        // States are numbered as they are met, so this is a breadth-first search.
        int first = graph.size();
        visit(Trace.call(side, root));
        for (int state = first; state < Math.min(graph.size(), first + size / 2); state++) {
            visit(Trace.call(side, state));
        }
        Random random = new Random(size);
        int state = root;
        for (int step = 0; step < size / 2; step++) {
            int place = visit(Trace.call(side, state));
            boolean ends = graph.moves(place) == 0 || step % WALK_LENGTH == WALK_LENGTH - 1;
            state = ends ? random.nextInt(graph.size()) : graph.target(place, random.nextInt(graph.moves(place)));
        }
    }

    /** Asks again at once, since a fault of this kind would soon show as others. Returns the call's place in the graph. */
    private int visit(int call) {
        if (graph.expand(call)) {
            inside(() -> checkRepeats(call, VARIES));
        }
        return graph.placeOf(call);
    }

    private void checkRepeats(int call, String advice) {
        int number = Trace.stateOf(call);
        Object state = graph.state(number);
        copy.at("hashCode", state);
        if (!graph.states().hashesAsBefore(number)) {
            throw copy.breach("A state's hashCode has changed since it was made. States must never change: does "
                    + methodOf(Trace.sideOf(call)) + " alter its argument, where it should alter a copy?");
        }
        String differing = whatDiffers(call, state);
        if (!differing.isEmpty()) {
            throw copy.breach(differing + " gave another answer when it was asked again." + advice);
        }
    }

    /** The method whose answer for an object is not the one that the graph has for a call, or nothing. */
    private String whatDiffers(int call, Object state) {
        int number = Trace.stateOf(call);
        Side side = Trace.sideOf(call);
        copy.at("isGoal", state);
        if (graph.problem().isGoal(state) != graph.isGoal(number)) {
            return "isGoal";
        }
        if (graph.askEstimate(side, state) != graph.estimate(side, number)) {
            return heuristicOf(side);
        }
        int place = graph.placeOf(call);
        List<Step<Object>> steps = graph.askMoves(side, state);
        boolean same = steps.size() == graph.moves(place)
                && IntStream.range(0, steps.size()).allMatch(move -> isMove(steps.get(move), place, move));
        return same ? "" : methodOf(side);
    }

    private boolean isMove(Step<Object> step, int place, int move) {
        Object known = graph.state(graph.target(place, move));
        if (!step.state().equals(known)) {
            if (hasOnlyIdentity(step.state(), known)) {
                copy.at("equals", known);
                throw copy.breach(
                        "The same move gave two states that are not equal. A state needs equals and hashCode"
                                + " by value, and a record compares an array by identity: use a List or a String in its place.");
            }
            return false;
        }
        if (step.state().hashCode() != known.hashCode()) {
            throw graph.unequalHashes(step.state(), known);
        }
        return step.cost() == graph.cost(place, move);
    }

    /** Whether two states read alike, but for the hash codes that a default {@code toString} shows. */
    private static boolean hasOnlyIdentity(Object one, Object other) {
        String identity = "@[0-9a-f]+";
        return DomainCopy.brief(one)
                .replaceAll(identity, "")
                .equals(DomainCopy.brief(other).replaceAll(identity, ""));
    }

    private void checkHashes() {
        int size = Math.min(graph.size(), MOST_PAIRED);
        for (int one = 0; one < size; one++) {
            copy.at("equals", graph.state(one));
            for (int other = 0; other < one; other++) {
                if (graph.state(one).equals(graph.state(other))) {
                    throw graph.unequalHashes(graph.state(one), graph.state(other));
                }
            }
        }
    }

    /** Each state that a call leads to is made anew, and must behave as the equal one that was met first. */
    private void checkEqualStates(int call) {
        Side side = Trace.sideOf(call);
        int place = graph.placeOf(call);
        List<Step<Object>> steps = graph.askMoves(side, graph.state(Trace.stateOf(call)));
        for (int move = 0; move < Math.min(MOST_MOVES_TRIED, Math.min(steps.size(), graph.moves(place))); move++) {
            int next = Trace.call(side, graph.target(place, move));
            if (graph.placeOf(next) != 0
                    && !whatDiffers(next, steps.get(move).state()).isEmpty()) {
                // Chance can pass for this fault, and can have escaped one look.
                for (int look = 0; look < LOOKS_FOR_CHANCE; look++) {
                    checkRepeats(call, VARIES);
                }
                checkMetAgain(steps.get(move).state(), next);
            }
        }
    }

    /** An object must behave as the equal one that a call was made on. Call it within {@link DomainCopy#call}. */
    void checkMetAgain(Object state, int call) {
        String differing = whatDiffers(call, state);
        if (!differing.isEmpty()) {
            for (int look = 0; look < LOOKS_FOR_CHANCE; look++) {
                checkRepeats(call, VARIES);
            }
            copy.at(differing, state);
            throw copy.breach(
                    differing + " gave different answers for two equal states. Does equals leave out something"
                            + " that matters, or do the moves come in the order of a HashSet?\nThe other state: "
                            + DomainCopy.brief(graph.state(Trace.stateOf(call))));
        }
    }

    private void checkInverses(int call) {
        Side side = Trace.sideOf(call);
        int from = Trace.stateOf(call);
        int place = graph.placeOf(call);
        for (int move = 0; move < Math.min(graph.moves(place), MOST_MOVES_TRIED); move++) {
            int next = graph.target(place, move);
            double cost = graph.cost(place, move);
            String action = graph.name(graph.label(place, move));
            graph.expand(Trace.call(side.other(), next));
            int back = graph.placeOf(Trace.call(side.other(), next));
            boolean inverted = IntStream.range(0, graph.moves(back))
                    .anyMatch(way -> graph.target(back, way) == from
                            && Costs.atMost(cost, graph.cost(back, way))
                            && Costs.atMost(graph.cost(back, way), cost));
            if (!inverted) {
                inside(() -> {
                    copy.at("toString", graph.state(from));
                    throw copy.breach("predecessors does not invert successors. " + methodOf(side) + " has the move "
                            + action + ", which costs " + cost + " and gives " + DomainCopy.brief(graph.state(next))
                            + ". " + methodOf(side.other()) + " of that has no such move back.");
                });
            }
        }
    }

    private void checkTwin(LocalGraph twin, int[] calls) {
        for (int call : calls) {
            int state = Trace.stateOf(call);
            Side side = Trace.sideOf(call);
            String differing = "read";
            if (state < twin.size() && twin.ends().equals(graph.ends()) && twin.isGoal(state) == graph.isGoal(state)) {
                twin.expand(call);
                differing = twin.estimate(side, state) != graph.estimate(side, state)
                        ? heuristicOf(side)
                        : sameMoves(twin, call) ? "" : "read or " + methodOf(side);
            }
            if (!differing.isEmpty()) {
                String sentence = differing + " gave another answer in a second copy of the domain." + VARIES;
                inside(() -> {
                    copy.at("toString", graph.state(state));
                    throw copy.breach(sentence);
                });
            }
        }
    }

    private boolean sameMoves(LocalGraph twin, int call) {
        int own = graph.placeOf(call);
        int other = twin.placeOf(call);
        return graph.moves(own) == twin.moves(other)
                && IntStream.range(0, graph.moves(own))
                        .allMatch(move -> graph.target(own, move) == twin.target(other, move)
                                && graph.cost(own, move) == twin.cost(other, move)
                                && graph.name(graph.label(own, move)).equals(twin.name(twin.label(other, move))));
    }
}
