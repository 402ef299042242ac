package frontier.engine.judge;

import frontier.common.memory.HeapBudget;
import frontier.engine.judge.evidence.Recording;
import frontier.engine.judge.trace.Optimum;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.judge.trace.SolverRules;
import frontier.engine.problemset.Kind;
import frontier.space.PackedSpace;
import frontier.space.Space;
import frontier.wire.Outcome;
import frontier.wire.Request;
import frontier.wire.Run;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Judges solver tasks: one run an instance, held to {@link SolverRules} while the runner goes on to the next. */
record SolverExaminer(TaskRun task, Kind.Search search) implements Examiner {
    /** A shorter trace is not worth a thread. */
    private static final int LEAST_CALLS_ASIDE = 300;

    private static final ExecutorService ASIDE = Executors.newCachedThreadPool(
            BasicThreadFactory.builder().namingPattern("replay-%d").daemon(true).build());

    @Override
    public void examine(List<InstanceResultBuilder> results) {
        Request.Job job = search.algorithm().isTwoWay() ? Request.Job.SOLVE_TWO_WAY : Request.Job.SOLVE;
        CompletableFuture<Void> previous = CompletableFuture.completedFuture(null);
        for (int i = 0; i < results.size() && task.goesOn(); i++) {
            InstanceResultBuilder result = results.get(i);
            HeldRun held = task.send(
                    result,
                    new Request.Work(
                            job,
                            result.instance.definition(),
                            task.budgets().forSolver(result.reference, search.algorithm())));
            previous.join();
            if (held.reply().calls() >= LEAST_CALLS_ASIDE) {
                previous = CompletableFuture.runAsync(HeapBudget.asJob(() -> check(result, held)), ASIDE);
            } else {
                check(result, held);
            }
        }
        previous.join();
    }

    private Ruling rule(InstanceResultBuilder result, Space space, Run run) {
        if (run.outcome() instanceof Outcome.Failed) {
            return result.ruling;
        }
        if (space instanceof PackedSpace packed) {
            // The rules need only states that the solver generated, and the goal.
            packed.freeze();
        }
        ReferenceResult reference = result.reference;
        return new SolverRules(search)
                .judge(space, new Optimum(reference.cheapest(), reference.fewestSteps()), run.trace(), run.outcome());
    }

    private void check(InstanceResultBuilder result, HeldRun held) {
        try (held) {
            HeapBudget.repeatable(() -> {
                Space space = result.instance.definition().open();
                Run run = task.read(result, held, space);
                result.expansions = run.trace().size();
                result.steps = held.reply().steps();
                result.ruling = rule(result, space, run);
                List<Integer> path = run.outcome() instanceof Outcome.Route route ? route.states() : List.of();
                task.conclude(
                        result, () -> Recording.of(space, run.trace(), result.expansions, path, result.ruling.fault()));
            });
        }
    }
}
