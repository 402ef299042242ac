package frontier.engine.judge.trace;

import static frontier.common.Decimals.show;
import static frontier.common.Decimals.showBeside;

import frontier.common.memory.HeapBudget;
import frontier.engine.judge.trace.SolverRules.Optimum;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Verdict;
import frontier.search.CostTable;
import frontier.search.Costs;
import frontier.search.Distances;
import frontier.search.SearchResult;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Rule 1: the answer is true, keeps its algorithm's promise, and rests on moves that the solver really generated. */
final class AnswerRule {
    private final Space space;
    private final Search search;
    private final double optimalCost;
    private final int fewestSteps;
    private final BitSet forward = new BitSet();
    private final BitSet backward = new BitSet();
    private final Moves moves = new Moves();

    AnswerRule(Space space, Search search, Optimum optimum, Trace trace) {
        this.space = space;
        this.search = search;
        this.optimalCost = optimum.cost();
        this.fewestSteps = optimum.steps();
        for (int i = 0; i < trace.size(); i++) {
            (trace.side(i) == Side.FORWARD ? forward : backward).set(trace.state(i));
        }
    }

    Ruling judge(Outcome answer) {
        Ruling ruling = ruleOn(answer);
        return ruling.verdict().isFailure() && space.isGoal(space.start())
                ? ruling.diagnosed(Diagnosis.MISSES_START_IS_GOAL)
                : ruling;
    }

    private Ruling ruleOn(Outcome answer) {
        if (answer instanceof Outcome.Route route) {
            return path(route.states());
        }
        if (answer instanceof Outcome.Cost cost) {
            Ruling ruling = bareCost(cost.value());
            return ruling.verdict() == Verdict.WRONG_ANSWER ? ruling.diagnosed(Diagnosis.WRONG_COST) : ruling;
        }
        if (!isSolvable()) {
            return Ruling.accepted(SearchResult.NO_PATH);
        }
        String fact = "The answer is that there is no path, but there is one of "
                + (search.algorithm().isLimited() ? fewestSteps + " steps." : "cost " + show(optimalCost) + ".");
        return new Ruling(Verdict.WRONG_ANSWER, SearchResult.NO_PATH, fact + startIsGoalHint())
                .diagnosed(Diagnosis.GIVES_UP);
    }

    private Ruling path(List<Integer> states) {
        if (states.isEmpty()) {
            return wrong("The path is empty. It must list the states from the start to the goal, both included;"
                    + " where there is no path, return Answer.none()." + startIsGoalHint());
        }
        if (states.contains(Space.NO_STATE)) {
            return wrong("Item " + (states.indexOf(Space.NO_STATE) + 1)
                    + " of the path is null, or is not a state of this problem. Does the path hold states only?");
        }
        int first = states.get(0);
        int last = states.get(states.size() - 1);
        if (first != space.start()) {
            return wrong("The path begins at " + space.describe(first) + ", not at the start, "
                            + space.describe(space.start()) + ". "
                            + (last == space.start() ? "Is it reversed?" : "Is the start left out?"))
                    .marking(new FaultLocation.Mark(first, "The path begins here"));
        }
        if (!space.isGoal(last)) {
            return wrong("The path ends at " + space.describe(last) + ", which is not a goal. "
                            + (isSolvable()
                                    ? "Is its last part left out?"
                                    : "There is no path here: return Answer.none()."))
                    .marking(new FaultLocation.Mark(last, "The path ends here"));
        }
        double cost = 0;
        for (int i = 1; i < states.size(); i++) {
            int from = states.get(i - 1);
            int to = states.get(i);
            double step = stepCost(from, to);
            if (Double.isInfinite(step) || !wasGenerated(from, to)) {
                return wrong("Step " + i + " of the path, from " + space.describe(from) + " to " + space.describe(to)
                                + ", " + whyNoStep(from, to, step))
                        .marking(
                                new FaultLocation.Mark(from, "Step " + i + " leaves here"),
                                new FaultLocation.Mark(to, "Step " + i + " arrives here"));
            }
            cost += step;
        }
        int steps = states.size() - 1;
        String longer = "The path has " + steps + " steps, but " + fewestSteps + " are enough." + startIsGoalHint();
        return switch (search.algorithm().promise()) {
            case NONE -> Ruling.accepted(cost);
            case FEWEST_STEPS ->
                steps <= fewestSteps ? Ruling.accepted(cost) : new Ruling(Verdict.SUBOPTIMAL, cost, longer);
            case WITHIN_DEPTH -> steps <= search.depth() ? Ruling.accepted(cost) : tooDeep(steps, cost);
            case BOUNDED, CHEAPEST -> cheapest("The path costs ", cost);
        };
    }

    private Ruling tooDeep(int steps, double cost) {
        String fact = "The path has " + steps + " steps, but the limit is " + search.depth() + ". "
                + (isSolvable() ? "There is one of " + fewestSteps + "." : "None is that short: return Answer.none().");
        return new Ruling(Verdict.SUBOPTIMAL, cost, fact)
                .blaming(new Cause(Diagnosis.PASSES_ITS_LIMIT, DepthLimit.AT_THE_LIMIT));
    }

    private String whyNoStep(int from, int to, double cost) {
        if (Double.isFinite(cost)) {
            return "is a move that the search never generated. Build the path from the steps that you were given.";
        }
        if (from == to) {
            return "is not a move. Is the state where the two halves meet listed twice?";
        }
        return Double.isFinite(stepCost(to, from))
                ? "is not a move; it can only be made the other way. Does the backward side call predecessors?"
                : "is not a move. Is each state's parent the state that it was really reached from?";
    }

    private double stepCost(int from, int to) {
        space.expand(Side.FORWARD, from, moves);
        double cost = Double.POSITIVE_INFINITY;
        for (int i = 0; i < moves.size(); i++) {
            if (moves.state(i) == to) {
                cost = Math.min(cost, moves.cost(i));
            }
        }
        return cost;
    }

    private boolean wasGenerated(int from, int to) {
        return forward.get(from) || backward.get(to);
    }

    private Ruling bareCost(double cost) {
        if (search.algorithm().promise() != Algorithm.Promise.CHEAPEST) {
            return wrong("A bare cost will do only where it is the cheapest. For "
                    + search.algorithm().title() + ", return Answer.path.");
        }
        if (!Double.isFinite(cost) || cost < 0) {
            return wrong("The answer's cost is " + show(cost) + ". Where there is no path, return Answer.none().");
        }
        double explored = cheapestExplored();
        if (Costs.atMost(explored, cost)) {
            return cheapest("The answer's cost is ", cost);
        }
        String found = Double.isFinite(explored)
                ? "the cheapest path that the search explored costs " + showBeside(explored, cost)
                        + ". Is it the g of the goal, added up from the steps' costs in a double and not rounded?"
                : isSolvable()
                        ? "the search never found a path from the start to a goal."
                        : "there is no path at all. Return Answer.none().";
        return new Ruling(
                Verdict.WRONG_ANSWER, cost, "The answer's cost is " + showBeside(cost, explored) + ", but " + found);
    }

    private double cheapestExplored() {
        CostTable distances = Distances.from(space, Side.FORWARD, new int[] {space.start()}, (from, to) -> {
            HeapBudget.giveWay(to);
            return wasGenerated(from, to);
        });
        return Arrays.stream(space.goals()).mapToDouble(distances::get).min().orElse(Double.POSITIVE_INFINITY);
    }

    private Ruling cheapest(String subject, double cost) {
        if (Costs.atMost(cost, search.weight() * optimalCost)) {
            return Ruling.accepted(cost);
        }
        String fact = showBeside(cost, optimalCost) + ", but the cheapest path costs " + showBeside(optimalCost, cost);
        String bound = search.weight() == 1 ? "" : ", and at most " + show(search.weight()) + " times that is allowed";
        return new Ruling(Verdict.SUBOPTIMAL, cost, subject + fact + bound + "." + startIsGoalHint());
    }

    private boolean isSolvable() {
        return optimalCost != SearchResult.NO_PATH && search.reaches(fewestSteps);
    }

    private String startIsGoalHint() {
        return space.isGoal(space.start()) ? " Here the start is a goal, so the path is that one state." : "";
    }

    private static Ruling wrong(String message) {
        return Ruling.failure(Verdict.WRONG_ANSWER, message).diagnosed(Diagnosis.BROKEN_PATH);
    }
}
