package frontier.runner.domain;

import frontier.api.Domain;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.own.Ints;
import frontier.own.OwnRules;
import frontier.own.OwnSpace;
import frontier.own.StateGraph;
import frontier.search.Costs;
import frontier.space.Side;
import frontier.space.TooManyStatesException;
import frontier.wire.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** A graph that grows by calling the domain's code. Every move and estimate is held to the contract as it is met. */
final class LocalGraph extends StateGraph implements OwnRules.Local {
    private static final int MOST_SHOWN_CHARS = 4000;
    private static final int ONE_WATCHED_IN = 31;

    /** The labels of one action. */
    private static final class Action {
        /** By cost. It is made for the second, since most have only one. */
        @Nullable
        Map<Double, Integer> labels;

        double lastCost = Double.NaN;
        int lastLabel;
        int lastCall = -1;
        int repeats;
    }

    private record Instance(
            Domain<Object> domain, Problem<Object> problem, Heuristic<Object> toGoal, Heuristic<Object> toStart) {}

    private final DomainCopy copy;
    private final Instance instance;
    private final StateTable states = new StateTable();
    private final Map<String, Action> actions = new HashMap<>();
    private @Nullable ObjIntConsumer<Object> watcher;
    private int metAgain;
    private int[] pairs = new int[16];

    LocalGraph(DomainCopy copy, String className, String text) {
        this.copy = copy;
        instance = copy.call(DomainCopy.SET_UP_STEPS, () -> {
            Domain<Object> domain = copy.instantiate(className);
            copy.at("read", null);
            Problem<Object> problem = copy.notNull(domain.read(text));
            copy.at("toGoal", null);
            Heuristic<Object> toGoal = copy.notNull(domain.toGoal(problem));
            copy.at("toStart", null);
            boolean twoWay = problem instanceof TwoWayProblem;
            return new Instance(domain, problem, toGoal, twoWay ? copy.notNull(domain.toStart(problem)) : state -> 0);
        });
        setEnds(copy.call(DomainCopy.SET_UP_STEPS, this::findEnds));
    }

    private Ends findEnds() {
        copy.at("start", null);
        number(copy.notNull(problem().start()));
        if (estimate(Side.BACKWARD, START) != 0) {
            throw copy.breach("toStart gave " + estimate(Side.BACKWARD, START) + " at the start, where it must be 0.");
        }
        if (!(problem() instanceof TwoWayProblem<Object> twoWay)) {
            return new Ends(OwnSpace.NO_STATE, 0);
        }
        copy.at("goal", null);
        int goal = number(copy.notNull(twoWay.goal()));
        if (!isGoal(goal) || (goal != START && isGoal(START))) {
            throw copy.breach("isGoal and goal disagree. A two-way problem has exactly one goal.");
        }
        copy.at("leastStepCost", null);
        double least = twoWay.leastStepCost();
        if (!isCost(least)) {
            throw copy.breach("leastStepCost gave " + least + ". It must be finite, and not negative.");
        }
        return new Ends(goal, least);
    }

    @Override
    public Problem<Object> problem() {
        return instance.problem;
    }

    @Override
    public Object state(int state) {
        return states.get(state);
    }

    /** Hands a listener some of the new objects that equal a state which has been expanded, each with that call. */
    void watch(ObjIntConsumer<Object> listener) {
        watcher = listener;
    }

    StateTable states() {
        return states;
    }

    /** This and the next call the domain, so they belong within {@link DomainCopy#call}. */
    double askEstimate(Side side, Object state) {
        copy.at(heuristicOf(side), state);
        return (side == Side.FORWARD ? instance.toGoal : instance.toStart).estimate(state);
    }

    List<Step<Object>> askMoves(Side side, Object state) {
        copy.at(methodOf(side), state);
        List<Step<Object>> given = side == Side.FORWARD
                ? problem().successors(state)
                : ((TwoWayProblem<Object>) problem()).predecessors(state);
        List<Step<Object>> steps = new ArrayList<>(copy.notNull(given));
        if (steps.size() > MOST_MOVES) {
            throw copy.breach(methodOf(side) + " gave " + steps.size() + " moves. The most is " + MOST_MOVES + ".");
        }
        for (Step<Object> step : steps) {
            copy.notNull(copy.notNull(step).state());
            if (!isCost(step.cost())) {
                throw copy.breach(methodOf(side) + " gave the move " + step.action() + " a cost of " + step.cost()
                        + ". A cost must be finite, not negative, and at most 10^15.");
            }
        }
        return steps;
    }

    static String methodOf(Side side) {
        return side == Side.FORWARD ? "successors" : "predecessors";
    }

    static String heuristicOf(Side side) {
        return side == Side.FORWARD ? "toGoal" : "toStart";
    }

    private int number(Object state) {
        copy.at("hashCode or equals", state);
        int number = states.add(state);
        if (number == size()) {
            copy.at("isGoal", state);
            boolean goal = problem().isGoal(state);
            if (goal && ends().goal() != OwnSpace.NO_STATE) {
                if (state.equals(state(ends().goal()))) {
                    throw unequalHashes(state, state(ends().goal()));
                }
                throw copy.breach("isGoal accepts a state that does not equal goal(). A two-way problem has one goal.");
            }
            double toGoal = checkedEstimate(Side.FORWARD, state);
            if (goal && toGoal != 0) {
                throw copy.breach("toGoal gave " + toGoal + " at a goal, where it must be 0.");
            }
            addState(goal, toGoal, checkedEstimate(Side.BACKWARD, state));
        }
        return number;
    }

    Error unequalHashes(Object one, Object other) {
        copy.at("hashCode", one);
        return copy.breach("Two equal states have different hash codes. hashCode may use only what equals compares."
                + "\nThe other state: " + DomainCopy.brief(other));
    }

    private double checkedEstimate(Side side, Object state) {
        double value = askEstimate(side, state);
        if (!(value >= 0)) {
            throw copy.breach(heuristicOf(side) + " gave " + value + ". An estimate is a number, and not negative.");
        }
        return value + 0.0;
    }

    @Override
    protected void fetch(int[] calls, int ahead) {
        Ints pending = new Ints();
        int left = ahead;
        for (int call : calls) {
            expand(call);
            if (left > 0) {
                addNoWorse(call, pending);
                while (left > 0 && pending.size() > 0) {
                    int next = pending.removeLast();
                    if (expand(next)) {
                        addNoWorse(next, pending);
                        left--;
                    }
                }
            }
        }
    }

    private void addNoWorse(int call, Ints pending) {
        Side side = Trace.sideOf(call);
        double own = estimate(side, Trace.stateOf(call));
        int place = placeOf(call);
        for (int move = 0; move < moves(place) && Double.isFinite(own); move++) {
            int next = target(place, move);
            if (Costs.atMost(cost(place, move) + estimate(side, next), own) && !isGoal(next)) {
                pending.add(Trace.call(side, next));
            }
        }
    }

    /** Returns whether the call was new. */
    boolean expand(int call) {
        return placeOf(call) == 0 && copy.call(DomainCopy.STEPS, () -> addMovesOf(call));
    }

    private boolean addMovesOf(int call) {
        Side side = Trace.sideOf(call);
        int from = Trace.stateOf(call);
        List<Step<Object>> steps = askMoves(side, state(from));
        if (pairs.length < 2 * steps.size()) {
            pairs = new int[4 * steps.size()];
        }
        for (int i = 0; i < steps.size(); i++) {
            Step<Object> step = steps.get(i);
            int next = number(step.state());
            checkMove(side == Side.FORWARD ? from : next, side == Side.FORWARD ? next : from, step);
            if (watcher != null && placeOf(Trace.call(side, next)) != 0 && ++metAgain % ONE_WATCHED_IN == 0) {
                watcher.accept(step.state(), Trace.call(side, next));
            }
            pairs[2 * i] = next;
            pairs[2 * i + 1] = labelOf(String.valueOf(step.action()), step.cost() + 0.0, call);
        }
        addMoves(call, steps.size(), pairs, 0);
        return true;
    }

    private void checkMove(int from, int to, Step<Object> step) {
        if (step.cost() < ends().leastStepCost()) {
            copy.at("leastStepCost", state(from));
            throw copy.breach("leastStepCost is " + ends().leastStepCost() + ", but the move " + step.action()
                    + " costs " + step.cost() + ".");
        }
        checkFall(Side.FORWARD, from, to, step);
        checkFall(Side.BACKWARD, to, from, step);
    }

    private void checkFall(Side side, int here, int next, Step<Object> step) {
        if (!Costs.atMost(estimate(side, here), step.cost() + estimate(side, next))) {
            copy.at("toString", state(here));
            throw copy.breach(heuristicOf(side) + " is not consistent. It falls from " + estimate(side, here) + " to "
                    + estimate(side, next) + " at " + DomainCopy.brief(state(next)) + ", across the move "
                    + step.action() + ", which costs " + step.cost() + ".");
        }
    }

    /** Moves of one state that share a name are numbered from the second on, so that a name picks out one move. */
    private int labelOf(String name, double cost, int call) {
        Action action = actions.computeIfAbsent(name, any -> new Action());
        if (action.lastCall == call) {
            String stem = name.substring(0, Math.min(name.length(), MOST_NAME_CHARS - 10));
            return labelOf(stem + " (" + ++action.repeats + ")", cost, call);
        }
        action.lastCall = call;
        action.repeats = 1;
        if (Double.isNaN(action.lastCost)) {
            action.lastLabel = addLabel(tidy(name), cost);
        } else if (action.lastCost != cost) {
            if (action.labels == null) {
                action.labels = new HashMap<>(Map.of(action.lastCost, action.lastLabel));
            }
            action.lastLabel = action.labels.computeIfAbsent(cost, any -> addLabel(tidy(name), cost));
        }
        action.lastCost = cost;
        return action.lastLabel;
    }

    @Override
    protected void follow(int[] trace) {
        spaceAfter(trace);
    }

    OwnSpace spaceAfter(int[] trace) {
        OwnSpace space = new OwnSpace(this, true);
        try {
            space.follow(trace);
        } catch (TooManyStatesException e) {
            // The judge's own space will find the same at the same call.
        }
        return space;
    }

    @Override
    public List<String> show(int[] numbers, boolean drawn) {
        List<String> texts = new ArrayList<>();
        for (int number : numbers) {
            Object state = state(number);
            String text = copy.call(DomainCopy.STEPS, () -> {
                copy.at(drawn ? "draw" : "toString", drawn ? state : null);
                return copy.notNull(drawn ? instance.domain.draw(state) : state.toString());
            });
            texts.add(text.substring(0, Math.min(text.length(), MOST_SHOWN_CHARS)));
        }
        return texts;
    }
}
