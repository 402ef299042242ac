package frontier.judge;

import frontier.domain.Space;
import frontier.judge.evidence.Recording;
import frontier.judge.report.TaskReport;
import frontier.problemset.Kind;
import frontier.problemset.Task;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Request;
import frontier.runner.wire.Run;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One task of one submission: it sends the task's work to a runner, and rules on the runs that give no answer. */
final class TaskRun {
    /** After this many strikes a task has no points left to earn, and each more run costs everyone time. */
    private static final int MOST_STRIKES = 3;

    private final Task task;
    private final Limits limits;
    private final RunnerSession session;
    private final Request.Begin begin;
    private final List<Finding> findings;
    private final Map<Finding, Integer> visiblePlaces = new HashMap<>();
    private final Examiner examiner;
    private final Observer observer;
    private final TimeCap cap;
    private int strikes;

    TaskRun(Task task, String className, RunnerSession session, List<Reference> references, Observer observer) {
        this.observer = observer;
        this.task = task;
        this.limits = new Limits(task);
        this.session = session;
        cap = new TimeCap(session, limits.cpuInAll(references));
        this.begin = new Request.Begin(className);
        findings = IntStream.range(0, references.size())
                .mapToObj(i -> new Finding(task.instances().get(i), references.get(i)))
                .toList();
        findings(false).forEach(finding -> visiblePlaces.put(finding, visiblePlaces.size()));
        if (task.kind() instanceof Kind.Search search) {
            examiner = new SolverExaminer(this, search);
        } else if (task.kind() instanceof Kind.Estimator estimator) {
            examiner = new HeuristicExaminer(this, estimator);
        } else {
            examiner = new ActionExaminer(this);
        }
    }

    /** Runs the hidden instances, or the visible ones, in a fresh class loader. */
    void run(boolean hidden) {
        session.begin(begin);
        examiner.examine(findings(hidden));
    }

    private List<Finding> findings(boolean hidden) {
        return findings.stream()
                .filter(finding -> finding.instance.hidden() == hidden)
                .toList();
    }

    /** Offers the observer the recording of an instance that has just been ruled on. */
    void offer(Finding finding, Supplier<Recording> recording) {
        int index = visiblePlaces.getOrDefault(finding, -1);
        if (index >= 0 && observer.wants(task.id(), index, finding.ruling.verdict())) {
            observer.recorded(task.id(), index, recording.get());
        }
    }

    TaskReport visibleReport() {
        return report(findings(false));
    }

    TaskReport report() {
        return report(findings);
    }

    private TaskReport report(List<Finding> some) {
        return TaskReport.of(
                task.id(),
                task.scoring(),
                some.stream().map(finding -> finding.report(task)).toList());
    }

    Task task() {
        return task;
    }

    Limits limits() {
        return limits;
    }

    /** Changes whenever the runner's objects are lost. */
    int generation() {
        return session.generation();
    }

    /** Whether more instances are worth running. Where each earns its own share, they are while there is time. */
    boolean goesOn() {
        return !cap.isReached() && (strikes < MOST_STRIKES || task.scoring().perInstance());
    }

    /** Counts against the task a failure that took long. */
    void overran() {
        strikes += 2;
    }

    /**
     * Runs some work, and notes in the finding what it printed and loaded. A run that gives no answer is ruled on here.
     *
     * @param space a new copy of the problem, which will then number states as the solver's did
     */
    Run send(Finding finding, Request.Work work, Space space) {
        long start = System.nanoTime();
        Run run = cap.perform(work, space, limits.cpu(work.budget()));
        finding.nanos += work.job() == Request.Job.ESTIMATE ? 0 : System.nanoTime() - start;
        finding.printed(run.output());
        if (run.outcome() instanceof Outcome.Failed failed) {
            // How far a run gets before memory ends depends on the JVM's compilers, so that is left out of its report.
            if (failed.cause() == Outcome.Cause.OUT_OF_MEMORY || failed.cause() == Outcome.Cause.OUT_OF_STACK) {
                run = Run.cutShort(failed, "");
            }
            finding.ruling = new Failures(work, run, session.heapMegabytes()).ruleOn(failed);
            strikes += switch (failed.cause()) {
                case TIMED_OUT -> MOST_STRIKES;
                case OVER_BUDGET, OUT_OF_STEPS -> 2;
                default -> failed.cause().endsRunner() ? 1 : 0;
            };
        }
        finding.used((double) run.loadedBytes(), (double) work.budget().loadedBytes());
        finding.used((double) run.steps(), (double) work.budget().stepsAfter(run.values().length + 1L));
        return run;
    }
}
