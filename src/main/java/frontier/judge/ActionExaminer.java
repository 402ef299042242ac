package frontier.judge;

import static frontier.problemset.Decimals.count;

import frontier.api.Step;
import frontier.domain.Definition;
import frontier.domain.PacmanDefinition;
import frontier.domain.PuzzleDefinition;
import frontier.domain.Space;
import frontier.judge.evidence.Fault;
import frontier.judge.evidence.Recording;
import frontier.judge.replay.Ruling;
import frontier.memory.HeapBudget;
import frontier.problemset.Decimals;
import frontier.problemset.Kind;
import frontier.problemset.Verdict;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Request;
import frontier.runner.wire.Run;
import frontier.runner.wire.Trace;
import frontier.search.SearchResult;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Judges formulations and planners, by making their moves in the real maze or puzzle. */
record ActionExaminer(TaskRun task) implements Examiner {
    private static final double MOST_EXPANSIONS_OVER_MINIMAL = 1.5;

    @Override
    public void examine(List<Finding> findings) {
        boolean planner = task.task().kind() instanceof Kind.Planner;
        for (Finding finding : findings) {
            if (!task.goesOn()) {
                return;
            }
            Definition definition = finding.instance.definition();
            Request.Work work = planner
                    ? new Request.Work(
                            Request.Job.PLAN, definition, task.limits().forPlanner())
                    : new Request.Work(
                            Request.Job.FORMULATE, definition, task.limits().forFormulation(finding.reference));
            try (HeldRun held = task.send(finding, work)) {
                HeapBudget.repeatable(() -> check(finding, held, planner));
            }
        }
    }

    private void check(Finding finding, HeldRun held, boolean planner) {
        Definition definition = finding.instance.definition();
        Run run = task.read(finding, held, definition.open());
        finding.expansions = run.trace().size();
        finding.steps = held.reply().steps();
        Space space = definition.open();
        List<Integer> path = new ArrayList<>();
        if (run.outcome() instanceof Outcome.Route route) {
            path.addAll(walk(space, route.states()));
            finding.ruling = ruleOnMoves(finding, space, route.states(), path, planner);
        } else if (!(run.outcome() instanceof Outcome.Failed)) {
            finding.ruling = ruleOnNoPath(finding, planner);
        } else if (!planner && run.trace().size() >= held.work().budget().items()) {
            finding.ruling =
                    Ruling.failure(Verdict.OVER_BUDGET, "Breadth-first search was stopped. " + tooMany(finding));
        }
        // A formulation's calls are on its own states, which the judge cannot read.
        task.conclude(finding, () -> Recording.of(space, new Trace(new int[0]), 0, path, finding.ruling.fault()));
    }

    private static Ruling ruleOnNoPath(Finding finding, boolean planner) {
        if (planner || finding.reference.cheapest() != SearchResult.NO_PATH) {
            return new Ruling(
                    Verdict.WRONG_ANSWER,
                    SearchResult.NO_PATH,
                    "Breadth-first search ran out of states after " + count(finding.expansions)
                            + " expansions, but there"
                            + " is a path. Does isGoal ever say yes, and does equals tell apart states that differ?");
        }
        return effort(finding, SearchResult.NO_PATH);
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
            Finding finding, Space space, List<Integer> codes, List<Integer> path, boolean planner) {
        Definition definition = finding.instance.definition();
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
                    .marking(new Fault.Mark(state, action + " cannot be done here"));
        }
        double cost = codes.size();
        if (!space.isGoal(state)) {
            return Ruling.failure(
                            Verdict.WRONG_ANSWER,
                            "The " + count(codes.size()) + " actions end at " + brief(space, state)
                                    + ", which is not a goal.")
                    .marking(new Fault.Mark(state, "The actions end here"));
        }
        if (planner && ((PacmanDefinition) definition).goal().isTour()) {
            return new Ruling(Verdict.ACCEPTED, cost, "");
        }
        if (cost > finding.reference.cheapest()) {
            return new Ruling(
                    Verdict.SUBOPTIMAL,
                    cost,
                    "The path has " + count(codes.size()) + " actions, but "
                            + Decimals.show(finding.reference.cheapest()) + " are enough. "
                            + (planner
                                    ? "Is it a shortest path through the maze, to whichever target is nearest that way?"
                                    : "Does successors give every legal move, and does equals tell apart states that differ?"));
        }
        return planner ? new Ruling(Verdict.ACCEPTED, cost, "") : effort(finding, cost);
    }

    private static Ruling effort(Finding finding, double cost) {
        return finding.expansions > MOST_EXPANSIONS_OVER_MINIMAL * finding.reference.states()
                ? new Ruling(Verdict.TOO_MANY_EXPANSIONS, cost, tooMany(finding))
                : new Ruling(Verdict.ACCEPTED, cost, "");
    }

    private static String tooMany(Finding finding) {
        return "It expanded " + count(finding.expansions) + " of your states, where minimal ones need at most "
                + count(finding.reference.states())
                + ". Does a state hold only what matters for the future (not the path,"
                + " or the order of visits), and do equals and hashCode compare that by value?";
    }

    private static String brief(Space space, int state) {
        return StringUtils.abbreviate(space.describe(state), 200);
    }
}
