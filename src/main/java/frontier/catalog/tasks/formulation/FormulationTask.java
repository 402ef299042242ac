package frontier.catalog.tasks.formulation;

import static frontier.common.Decimals.count;

import frontier.catalog.tasks.ActionExaminer;
import frontier.engine.judge.BudgetPolicy;
import frontier.engine.judge.InstanceResultBuilder;
import frontier.engine.judge.TaskRun;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Verdict;
import frontier.search.SearchResult;
import frontier.space.DomainRules;
import frontier.wire.Budget;
import frontier.wire.Outcome;
import frontier.wire.Request;
import frontier.wire.Run;
import java.util.List;
import java.util.Optional;

/** Judges a formulation by the path that breadth-first search finds in it, and by how many states that takes. */
record FormulationTask() implements ActionExaminer {
    private static final double MOST_EXPANSIONS_OVER_MINIMAL = 1.5;
    private static final long LEAST_CALLS = 200_000;

    @Override
    public Optional<Class<?>> api(DomainRules<?> domain) {
        return domain instanceof DomainRules.Formulations<?> rules
                ? Optional.of(rules.formulationApi())
                : Optional.empty();
    }

    @Override
    public List<String> replayNotes() {
        return List.of("The judge cannot read a formulation's states, so this shows its actions and not its search.");
    }

    @Override
    public Request.Work work(TaskRun task, InstanceResultBuilder result) {
        int states = result.reference.states();
        long calls = BudgetPolicy.between(LEAST_CALLS, 5L * states, BudgetPolicy.MOST_CALLS);
        Budget budget = task.budgets().budget(task.budgets().steps(states), 0, calls);
        return new Request.Work(Request.Job.FORMULATE, result.instance.definition(), budget);
    }

    @Override
    public Ruling ruleOnPath(InstanceResultBuilder result, int actions, double cost) {
        String advice = "Does successors give every legal move, and does equals tell apart states that differ?";
        return ActionExaminer.tooLong(result, actions, advice).orElseGet(() -> effort(result, actions));
    }

    @Override
    public Ruling ruleOnNoActions(InstanceResultBuilder result, Run run, Budget budget) {
        if (run.outcome() instanceof Outcome.Failed) {
            return run.trace().size() < budget.items()
                    ? result.ruling
                    : Ruling.failure(Verdict.OVER_BUDGET, "Breadth-first search was stopped. " + tooMany(result));
        }
        return result.reference.cheapest() == SearchResult.NO_PATH
                ? effort(result, SearchResult.NO_PATH)
                : ActionExaminer.super.ruleOnNoActions(result, run, budget);
    }

    private static Ruling effort(InstanceResultBuilder result, double cost) {
        return result.expansions > MOST_EXPANSIONS_OVER_MINIMAL * result.reference.states()
                ? new Ruling(Verdict.TOO_MANY_EXPANSIONS, cost, tooMany(result))
                : Ruling.accepted(cost);
    }

    private static String tooMany(InstanceResultBuilder result) {
        return "It expanded " + count(result.expansions) + " of your states, where minimal ones need at most "
                + count(result.reference.states())
                + ". Does a state hold only what matters for the future (not the path,"
                + " or the order of visits), and do equals and hashCode compare that by value?";
    }
}
