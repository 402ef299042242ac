package frontier.catalog.tasks;

import static frontier.common.Decimals.count;

import frontier.api.Step;
import frontier.common.Decimals;
import frontier.common.memory.HeapBudget;
import frontier.engine.judge.Examiner;
import frontier.engine.judge.HeldRun;
import frontier.engine.judge.InstanceResultBuilder;
import frontier.engine.judge.TaskRun;
import frontier.engine.judge.trace.FaultLocation;
import frontier.engine.judge.trace.Recording;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Verdict;
import frontier.search.SearchResult;
import frontier.space.Definition;
import frontier.space.DomainRules;
import frontier.space.Space;
import frontier.space.TooManyStatesException;
import frontier.wire.Budget;
import frontier.wire.Outcome;
import frontier.wire.Request;
import frontier.wire.Run;
import frontier.wire.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Judges an answer that is a list of actions, by making those moves in the real problem. */
public interface ActionExaminer extends Examiner {
    Request.Work work(TaskRun task, InstanceResultBuilder result);

    /** The ruling on actions that lead to a goal. */
    Ruling ruleOnPath(InstanceResultBuilder result, int actions, double cost);

    /** The ruling on a run that gave no actions. The result already has one if the run failed. */
    default Ruling ruleOnNoActions(InstanceResultBuilder result, Run run, Budget budget) {
        String fact = "Breadth-first search ran out of states after " + count(result.expansions) + " expansions, but"
                + " there is a path. Does isGoal ever say yes, and does equals tell apart states that differ?";
        return run.outcome() instanceof Outcome.Failed
                ? result.ruling
                : new Ruling(Verdict.WRONG_ANSWER, SearchResult.NO_PATH, fact);
    }

    @Override
    default void examine(TaskRun task, List<InstanceResultBuilder> results) {
        for (int i = 0; i < results.size() && task.goesOn(); i++) {
            InstanceResultBuilder result = results.get(i);
            try (HeldRun held = task.send(result, work(task, result))) {
                HeapBudget.repeatable(() -> check(task, result, held));
            }
        }
    }

    private void check(TaskRun task, InstanceResultBuilder result, HeldRun held) {
        Definition definition = result.instance.definition();
        Run run = task.read(result, held, definition.open());
        result.expansions = run.trace().size();
        result.steps = held.reply().steps();
        Space space = definition.open();
        List<Integer> path = new ArrayList<>();
        result.ruling = run.outcome() instanceof Outcome.Route route
                ? walk(
                        result,
                        space,
                        route.states().stream().map(run.actions()::get).toList(),
                        path)
                : ruleOnNoActions(result, run, held.work().budget());
        // A formulation's calls are on its own states, which the judge cannot read.
        task.conclude(result, () -> Recording.of(space, new Trace(new int[0]), 0, path, result.ruling.fault()));
    }

    /** Rules on some actions. {@code path} receives the states that they pass through, as far as they can be done. */
    private Ruling walk(InstanceResultBuilder result, Space space, List<String> actions, List<Integer> path) {
        DomainRules.Actions<?> domain =
                (DomainRules.Actions<?>) result.instance.definition().rules();
        int state = space.start();
        path.add(state);
        double cost = 0;
        for (String action : actions) {
            Step<Integer> step;
            try {
                step = space.follow(state, action);
            } catch (TooManyStatesException e) {
                return Ruling.failure(
                        Verdict.OVER_BUDGET,
                        "The first " + count(path.size())
                                + " actions meet more states than the judge can follow. Do they wander?");
            }
            if (step == null) {
                return Ruling.failure(
                                Verdict.WRONG_ANSWER,
                                "Action " + count(path.size()) + " is " + action + ", which cannot be done at "
                                        + brief(space, state) + ". "
                                        + domain.adviceOnImpossibleAction(space.actionsAt(state)))
                        .marking(new FaultLocation.Mark(state, action + " cannot be done here"));
            }
            cost += step.cost();
            state = step.state();
            path.add(state);
        }
        if (!space.isGoal(state)) {
            return Ruling.failure(
                            Verdict.WRONG_ANSWER,
                            "The " + count(actions.size()) + " actions end at " + brief(space, state)
                                    + ", which is not a goal.")
                    .marking(new FaultLocation.Mark(state, "The actions end here"));
        }
        return ruleOnPath(result, actions.size(), cost);
    }

    /** The ruling on a path that is longer than the shortest, if this one is. */
    static Optional<Ruling> tooLong(InstanceResultBuilder result, int actions, String advice) {
        double fewest = result.reference.cheapest();
        String fact = "The path has " + count(actions) + " actions, but " + Decimals.show(fewest) + " are enough. ";
        return actions > fewest
                ? Optional.of(new Ruling(Verdict.SUBOPTIMAL, (double) actions, fact + advice))
                : Optional.empty();
    }

    private static String brief(Space space, int state) {
        return StringUtils.abbreviate(space.describe(state), 200);
    }
}
