package frontier.judge;

import frontier.domain.PackedSpace;
import frontier.domain.Space;
import frontier.judge.evidence.Recording;
import frontier.judge.replay.Optimum;
import frontier.judge.replay.Ruling;
import frontier.judge.replay.SolverRules;
import frontier.memory.HeapBudget;
import frontier.problemset.Kind;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Request;
import frontier.runner.wire.Run;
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
    public void examine(List<Finding> findings) {
        Request.Job job = search.algorithm().isTwoWay() ? Request.Job.SOLVE_TWO_WAY : Request.Job.SOLVE;
        CompletableFuture<Void> previous = CompletableFuture.completedFuture(null);
        for (int i = 0; i < findings.size() && task.goesOn(); i++) {
            Finding finding = findings.get(i);
            HeldRun held = task.send(
                    finding,
                    new Request.Work(
                            job,
                            finding.instance.definition(),
                            task.limits().forSolver(finding.reference, search.algorithm())));
            previous.join();
            if (held.reply().calls() >= LEAST_CALLS_ASIDE) {
                previous = CompletableFuture.runAsync(HeapBudget.asJob(() -> check(finding, held)), ASIDE);
            } else {
                check(finding, held);
            }
        }
        previous.join();
    }

    private Ruling rule(Finding finding, Space space, Run run) {
        if (run.outcome() instanceof Outcome.Failed) {
            return finding.ruling;
        }
        if (space instanceof PackedSpace packed) {
            // The rules need only states that the solver generated, and the goal.
            packed.freeze();
        }
        Reference reference = finding.reference;
        return new SolverRules(search)
                .judge(space, new Optimum(reference.cheapest(), reference.fewestSteps()), run.trace(), run.outcome());
    }

    private void check(Finding finding, HeldRun held) {
        try (held) {
            HeapBudget.repeatable(() -> {
                Space space = finding.instance.definition().open();
                Run run = task.read(finding, held, space);
                finding.expansions = run.trace().size();
                finding.steps = held.reply().steps();
                finding.ruling = rule(finding, space, run);
                List<Integer> path = run.outcome() instanceof Outcome.Route route ? route.states() : List.of();
                task.conclude(
                        finding,
                        () -> Recording.of(space, run.trace(), finding.expansions, path, finding.ruling.fault()));
            });
        }
    }
}
