package frontier.runner;

import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import frontier.runner.meter.Meter;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The problem that a solver is handed. It reports each expansion to the judge. Its states are typed as {@code Object}
 * so that a wrong one reaches a clear message rather than a failed cast.
 */
class TracedProblem implements Problem<Object> {
    private static final int STEPS_PER_MOVE = 10;

    private static final int PAGE_BITS = 7;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    final Space space;
    private final Attempt attempt;

    /** In pages, so that a short search on a large map stays cheap. */
    private @Nullable State[] @Nullable [] pages = new State[16][];

    private final Moves moves = new Moves();

    private final boolean hidden;
    private int statesMet;

    TracedProblem(Space space, Attempt attempt, boolean hidden) {
        this.hidden = hidden;
        this.space = space;
        this.attempt = attempt;
    }

    @Override
    public Object start() {
        return state(space.start());
    }

    @Override
    public boolean isGoal(Object state) {
        return space.isGoal(require(state, "isGoal"));
    }

    @Override
    public List<Step<Object>> successors(Object state) {
        return expand(Side.FORWARD, state, "successors");
    }

    @Nullable
    Answer<Object> solveWith(Object solver) {
        return ((Solver) solver).solve(this, heuristic(Side.FORWARD));
    }

    /** Runs a solver and reads its answer, whose list may be student code too. */
    final Outcome run(Object solver) {
        Answer<Object> answer = solveWith(solver);
        if (answer instanceof Answer.Route<Object> route) {
            List<Integer> path = new ArrayList<>();
            for (Object state : route.states()) {
                path.add(numberOf(state));
                attempt.checkPathLength(path.size());
            }
            return new Outcome.Route(path);
        }
        if (answer instanceof Answer.Cost<Object> cost) {
            return new Outcome.Cost(cost.value());
        }
        String advice = "solve returned null. Where there is no path, return Answer.none().";
        return answer == null ? new Outcome.Failed(Outcome.Cause.UNUSABLE_ANSWER, advice) : new Outcome.NoPath();
    }

    final Heuristic<Object> heuristic(Side side) {
        return state -> space.estimate(side, require(state, "estimate"));
    }

    final List<Step<Object>> expand(Side side, @Nullable Object state, String method) {
        if (state != null && numberOf(state) == Space.NO_STATE) {
            throw attempt.abort(Outcome.Cause.FOREIGN_STATE, notAState(state, method));
        }
        int number = require(state, method);
        attempt.expanded(side, number);
        space.expand(side, number, moves);
        charge(moves.size());
        List<Step<Object>> steps = new ArrayList<>(moves.size());
        for (int i = 0; i < moves.size(); i++) {
            State next = state(moves.state(i));
            String action = hidden && space.actionsNameStates() ? actionBetween(side, number, next) : moves.action(i);
            steps.add(new Step<>(next, action, moves.cost(i)));
        }
        return steps;
    }

    private String actionBetween(Side side, int expanded, State next) {
        List<State> ends = side == Side.FORWARD ? List.of(state(expanded), next) : List.of(next, state(expanded));
        return ends.get(0) + "->" + ends.get(1);
    }

    static void charge(int moves) {
        Meter.charge(STEPS_PER_MOVE * moves);
    }

    final State state(int number) {
        int index = number >> PAGE_BITS;
        if (index >= pages.length) {
            pages = Arrays.copyOf(pages, 2 * index);
        }
        @Nullable State[] page = pages[index];
        if (page == null) {
            page = new State[PAGE_MASK + 1];
            pages[index] = page;
        }
        State state = page[number & PAGE_MASK];
        if (state == null) {
            state = new State(space, attempt, number, hidden ? statesMet++ : State.NO_ALIAS);
            page[number & PAGE_MASK] = state;
        }
        return state;
    }

    /** The number of one of this problem's states, or {@link Space#NO_STATE} for anything else. */
    final int numberOf(@Nullable Object object) {
        return object instanceof State state && state.owner.equals(attempt) && attempt.isCurrent()
                ? state.number
                : Space.NO_STATE;
    }

    private int require(@Nullable Object state, String method) {
        int number = numberOf(state);
        if (number == Space.NO_STATE) {
            throw new IllegalArgumentException(notAState(state, method));
        }
        return number;
    }

    private static String notAState(@Nullable Object object, String method) {
        if (object instanceof State) {
            return method + " was called on a state of an earlier instance. Is something kept in a static field?";
        }
        String what = object == null ? "null" : "a " + object.getClass().getName();
        return method + " was called on " + what + ", which is not a state of this problem.";
    }

    /** The same, for tasks that search from both ends. */
    static final class TwoWay extends TracedProblem implements TwoWayProblem<Object> {
        TwoWay(Space space, Attempt attempt, boolean hidden) {
            super(space, attempt, hidden);
        }

        @Override
        @Nullable
        Answer<Object> solveWith(Object solver) {
            return ((TwoWaySolver) solver).solve(this, heuristic(Side.FORWARD), heuristic(Side.BACKWARD));
        }

        @Override
        public Object goal() {
            return state(space.goal());
        }

        @Override
        public List<Step<Object>> predecessors(Object state) {
            return expand(Side.BACKWARD, state, "predecessors");
        }

        @Override
        public double leastStepCost() {
            return space.leastStepCost();
        }
    }
}
