package frontier.judge;

import frontier.domain.Definition;
import frontier.domain.PackedSpace;
import frontier.domain.Space;
import frontier.judge.evidence.Recording;
import frontier.judge.replay.Optimum;
import frontier.judge.replay.SolverRules;
import frontier.problemset.Kind;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Request;
import frontier.runner.wire.Run;
import java.util.List;

/** Judges solver tasks: one run an instance, held to {@link SolverRules}. */
record SolverExaminer(TaskRun task, Kind.Search search) implements Examiner {
    @Override
    public void examine(List<Finding> findings) {
        Request.Job job = search.algorithm().isTwoWay() ? Request.Job.SOLVE_TWO_WAY : Request.Job.SOLVE;
        for (Finding finding : findings) {
            if (!task.goesOn()) {
                return;
            }
            Definition definition = finding.instance.definition();
            Reference reference = finding.reference;
            Space space = definition.open();
            Run run = task.send(
                    finding,
                    new Request.Work(job, definition, task.limits().forSolver(reference, search.algorithm())),
                    space);
            finding.expansions = run.trace().size();
            finding.steps = run.steps();
            if (!(run.outcome() instanceof Outcome.Failed)) {
                if (space instanceof PackedSpace packed) {
                    // The rules need only states that the solver generated, and the goal.
                    packed.freeze();
                }
                finding.ruling = new SolverRules(search)
                        .judge(
                                space,
                                new Optimum(reference.cheapest(), reference.fewestSteps()),
                                run.trace(),
                                run.outcome());
            }
            List<Integer> path = run.outcome() instanceof Outcome.Route route ? route.states() : List.of();
            task.offer(
                    finding, () -> Recording.of(space, run.trace(), finding.expansions, path, finding.ruling.fault()));
        }
    }
}
