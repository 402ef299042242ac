package frontier.engine.judge;

import static frontier.common.Decimals.count;

import frontier.api.Step;
import frontier.common.Decimals;
import frontier.common.memory.HeapBudget;
import frontier.engine.judge.evidence.FaultLocation;
import frontier.engine.judge.evidence.Recording;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Kind;
import frontier.engine.problemset.Verdict;
import frontier.search.SearchResult;
import frontier.space.Definition;
import frontier.space.PacmanDefinition;
import frontier.space.PuzzleDefinition;
import frontier.space.Space;
import frontier.wire.Outcome;
import frontier.wire.Request;
import frontier.wire.Run;
import frontier.wire.Trace;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Judges formulations and planners, by making their moves in the real maze or puzzle. */
record ActionExaminer(TaskRun task) implements Examiner {
    private static final double MOST_EXPANSIONS_OVER_MINIMAL = 1.5;

    @Override
    public void examine(List<InstanceResultBuilder> results) {
        boolean planner = task.task().kind() instanceof Kind.Planner;
        for (InstanceResultBuilder result : results) {
            if (!task.goesOn()) {
                return;
            }
            Definition definition = result.instance.definition();
            Request.Work work = planner
                    ? new Request.Work(
                            Request.Job.PLAN, definition, task.budgets().forPlanner())
                    : new Request.Work(
                            Request.Job.FORMULATE, definition, task.budgets().forFormulation(result.reference));
            try (HeldRun held = task.send(result, work)) {
                HeapBudget.repeatable(() -> check(result, held, planner));
            }
        }
    }

    private void check(InstanceResultBuilder result, HeldRun held, boolean planner) {
        Definition definition = result.instance.definition();
        Run run = task.read(result, held, definition.open());
        result.expansions = run.trace().size();
        result.steps = held.reply().steps();
        Space space = definition.open();
        List<Integer> path = new ArrayList<>();
        if (run.outcome() instanceof Outcome.Route route) {
            path.addAll(walk(space, route.states()));
            result.ruling = ruleOnMoves(result, space, route.states(), path, planner);
        } else if (!(run.outcome() instanceof Outcome.Failed)) {
            result.ruling = ruleOnNoPath(result, planner);
        } else if (!planner && run.trace().size() >= held.work().budget().items()) {
            result.ruling = Ruling.failure(Verdict.OVER_BUDGET, "Breadth-first search was stopped. " + tooMany(result));
        }
        // A formulation's calls are on its own states, which the judge cannot read.
        task.conclude(result, () -> Recording.of(space, new Trace(new int[0]), 0, path, result.ruling.fault()));
    }

    private static Ruling ruleOnNoPath(InstanceResultBuilder result, boolean planner) {
        if (planner || result.reference.cheapest() != SearchResult.NO_PATH) {
            return new Ruling(
                    Verdict.WRONG_ANSWER,
                    SearchResult.NO_PATH,
                    "Breadth-first search ran out of states after " + count(result.expansions)
                            + " expansions, but there"
                            + " is a path. Does isGoal ever say yes, and does equals tell apart states that differ?");
        }
        return effort(result, SearchResult.NO_PATH);
    }

    /** The states that some actions pass through, as far as they can be done. */
    private static List<Integer> walk(Space space, List<Integer> codes) {
        List<Integer> path = new ArrayList<>(List.of(space.start()));
        for (int code : codes) {
            Step<Integer> step = space.follow(path.get(path.size() - 1), Request.ACTIONS.get(code));
            if (step == null) {
                break;
            }
            path.add(step.state());
        }
        return path;
    }

    private static Ruling ruleOnMoves(
            InstanceResultBuilder result, Space space, List<Integer> codes, List<Integer> path, boolean planner) {
        Definition definition = result.instance.definition();
        int state = path.get(path.size() - 1);
        if (path.size() <= codes.size()) {
            String action = Request.ACTIONS.get(codes.get(path.size() - 1));
            return Ruling.failure(
                            Verdict.WRONG_ANSWER,
                            "Action " + count(path.size()) + " is " + action + ", which cannot be done at "
                                    + brief(space, state)
                                    + ". "
                                    + (definition instanceof PuzzleDefinition
                                            ? "An action says which way the blank moves: Up, Down, Left or Right."
                                            : "North is y + 1, East is x + 1, and walls cannot be entered."))
                    .marking(new FaultLocation.Mark(state, action + " cannot be done here"));
        }
        double cost = codes.size();
        if (!space.isGoal(state)) {
            return Ruling.failure(
                            Verdict.WRONG_ANSWER,
                            "The " + count(codes.size()) + " actions end at " + brief(space, state)
                                    + ", which is not a goal.")
                    .marking(new FaultLocation.Mark(state, "The actions end here"));
        }
        if (planner && ((PacmanDefinition) definition).goal().isTour()) {
            return new Ruling(Verdict.ACCEPTED, cost, "");
        }
        if (cost > result.reference.cheapest()) {
            return new Ruling(
                    Verdict.SUBOPTIMAL,
                    cost,
                    "The path has " + count(codes.size()) + " actions, but "
                            + Decimals.show(result.reference.cheapest()) + " are enough. "
                            + (planner
                                    ? "Is it a shortest path through the maze, to whichever target is nearest that way?"
                                    : "Does successors give every legal move, and does equals tell apart states that differ?"));
        }
        return planner ? new Ruling(Verdict.ACCEPTED, cost, "") : effort(result, cost);
    }

    private static Ruling effort(InstanceResultBuilder result, double cost) {
        return result.expansions > MOST_EXPANSIONS_OVER_MINIMAL * result.reference.states()
                ? new Ruling(Verdict.TOO_MANY_EXPANSIONS, cost, tooMany(result))
                : new Ruling(Verdict.ACCEPTED, cost, "");
    }

    private static String tooMany(InstanceResultBuilder result) {
        return "It expanded " + count(result.expansions) + " of your states, where minimal ones need at most "
                + count(result.reference.states())
                + ". Does a state hold only what matters for the future (not the path,"
                + " or the order of visits), and do equals and hashCode compare that by value?";
    }

    private static String brief(Space space, int state) {
        return StringUtils.abbreviate(space.describe(state), 200);
    }
}
