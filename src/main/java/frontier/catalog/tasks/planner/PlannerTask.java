package frontier.catalog.tasks.planner;

import frontier.catalog.tasks.ActionExaminer;
import frontier.engine.judge.BudgetPolicy;
import frontier.engine.judge.InstanceResultBuilder;
import frontier.engine.judge.TaskRun;
import frontier.engine.judge.trace.Ruling;
import frontier.own.OwnProblem;
import frontier.space.Definition;
import frontier.space.DomainRules;
import frontier.wire.Budget;
import frontier.wire.Request;
import java.util.Objects;
import java.util.Optional;

/** Judges a plan by its cost. */
record PlannerTask() implements ActionExaminer {
    private static final long STEPS = 5_000_000_000L;

    /** On a set's own domain, each action may take a round trip to a host that other gradings are waiting for. */
    private static final long MOST_HOSTED_ACTIONS = 50_000;

    @Override
    public Optional<Class<?>> api(DomainRules<?> domain) {
        return domain instanceof DomainRules.Planners<?> rules ? Optional.of(rules.plannerApi()) : Optional.empty();
    }

    @Override
    public boolean ranksByCost() {
        return true;
    }

    @Override
    public Request.Work work(TaskRun task, InstanceResultBuilder result) {
        long steps = Objects.requireNonNullElse(task.task().overrides().steps(), STEPS);
        boolean hosted = result.instance.definition() instanceof OwnProblem;
        Budget budget = task.budgets().budget(steps, 0, hosted ? MOST_HOSTED_ACTIONS : BudgetPolicy.LEAST_CALLS);
        return new Request.Work(Request.Job.PLAN, result.instance.definition(), budget);
    }

    @Override
    public Ruling ruleOnPath(InstanceResultBuilder result, int actions, double cost) {
        Definition problem = result.instance.definition();
        Ruling accepted = Ruling.accepted(cost);
        String advice = "Is it a shortest path through the maze, to whichever target is nearest that way?";
        return ((DomainRules.Planners<Definition>) DomainRules.of(problem)).acceptsAnyPlan(problem)
                ? accepted
                : ActionExaminer.tooLong(result, actions, advice).orElse(accepted);
    }
}
