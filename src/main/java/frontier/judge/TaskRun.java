package frontier.judge;

import static java.util.Objects.requireNonNull;

import frontier.domain.Space;
import frontier.domain.TooManyStatesException;
import frontier.judge.evidence.Recording;
import frontier.judge.report.InstanceReport;
import frontier.memory.Spool;
import frontier.problemset.Kind;
import frontier.problemset.Task;
import frontier.problemset.Verdict;
import frontier.runner.wire.GarbledReplyException;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Reply;
import frontier.runner.wire.Request;
import frontier.runner.wire.Run;
import frontier.runner.wire.Trace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** One stage of one task: it sends the work to a runner, and rules on the runs that give no answer. */
final class TaskRun {
    /** After this many strikes a task has no points left to earn, and each more run costs everyone time. */
    private static final int MOST_STRIKES = 3;

    private final Task task;
    private final Limits limits;
    private final RunnerSession session;
    private final List<Reference> references;
    private final Map<Finding, Integer> places = new LinkedHashMap<>();
    private final Observer observer;
    private final TextAllowance text;
    private final TimeCap cap;
    private int strikes;

    /** Whether a heuristic has given a value other than 0, in this stage or before. */
    boolean anyNonZero;

    TaskRun(
            Task task,
            RunnerSession session,
            List<Reference> references,
            Observer observer,
            TextAllowance text,
            TaskState before) {
        this.task = task;
        this.limits = new Limits(task);
        this.session = session;
        this.references = references;
        this.observer = observer;
        this.text = text;
        cap = new TimeCap(
                session, limits.cpuInAll(references), Duration.ofMillis(before.cpuMillis()), before.outOfTime());
        strikes = before.strikes();
        anyNonZero = before.anyNonZero();
    }

    /**
     * Runs the hidden instances, or the visible ones, in a fresh class loader. Call it once.
     *
     * @param note put after the message of the first instance that fails in each way
     */
    List<InstanceReport> run(String className, boolean hidden, String note) {
        for (int i = 0; i < references.size(); i++) {
            if (task.instances().get(i).hidden() == hidden) {
                places.put(new Finding(task.instances().get(i), references.get(i)), places.size());
            }
        }
        session.begin(new Request.Begin(className));
        examiner().examine(List.copyOf(places.keySet()));
        Set<Verdict> noted = EnumSet.of(Verdict.ACCEPTED, Verdict.NOT_RUN);
        List<InstanceReport> reports = new ArrayList<>();
        for (Finding finding : places.keySet()) {
            reports.add(finding.report(task, noted.add(finding.ruling.verdict()) ? note : ""));
        }
        return reports;
    }

    private Examiner examiner() {
        if (task.kind() instanceof Kind.Search search) {
            return new SolverExaminer(this, search);
        }
        return task.kind() instanceof Kind.Estimator estimator
                ? new HeuristicExaminer(this, estimator)
                : new ActionExaminer(this);
    }

    TaskState state() {
        return new TaskState(strikes, cap.used().toMillis(), cap.isReached(), anyNonZero);
    }

    /** Ends the work on an instance that has been ruled on, and offers the observer its recording. */
    void conclude(Finding finding, Supplier<Recording> recording) {
        fitText(finding);
        int index = requireNonNull(places.get(finding));
        if (observer.wants(task.id(), index, finding.ruling.verdict())) {
            observer.recorded(task.id(), index, recording.get());
        }
    }

    void fitText(Finding finding) {
        text.fit(finding);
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
     * Runs some work, and notes in the finding what it printed and loaded. A run that gives no answer is ruled on here. The
     * student's code decides how long this takes, so the caller must hold nothing of the {@link HeapBudget}.
     */
    HeldRun send(Finding finding, Request.Work work) {
        long start = System.nanoTime();
        Spool bulk = session.newSpool();
        Reply reply = cap.perform(work, limits.cpu(work.budget()), bulk);
        finding.nanos += work.job() == Request.Job.ESTIMATE ? 0 : System.nanoTime() - start;
        finding.printed(reply.output());
        if (reply.outcome() instanceof Outcome.Failed failed) {
            // How far a run gets before memory ends depends on the JVM's compilers, so that is left out of its report.
            if (failed.cause() == Outcome.Cause.OUT_OF_MEMORY || failed.cause() == Outcome.Cause.OUT_OF_STACK) {
                reply = Reply.cutShort(failed, "");
            }
            finding.ruling = new Failures(work, reply, session.heapMegabytes()).ruleOn(failed);
            strikes += switch (failed.cause()) {
                case TIMED_OUT -> MOST_STRIKES;
                case OVER_BUDGET, OUT_OF_STEPS -> 2;
                default -> failed.cause().endsRunner() ? 1 : 0;
            };
        }
        finding.used((double) reply.loadedBytes(), (double) work.budget().loadedBytes());
        finding.used((double) reply.steps(), (double) work.budget().stepsAfter(reply.values() + 1L));
        return new HeldRun(work, reply, bulk);
    }

    /**
     * Reads what a run sent, within the {@link HeapBudget}. One that turns out to give no answer is ruled on here.
     *
     * @param space a new copy of the problem, which will then number states as the solver's did
     */
    Run read(Finding finding, HeldRun held, Space space) {
        Outcome.Failed failed;
        try {
            return held.read(space);
        } catch (GarbledReplyException e) {
            failed = e.asFailure();
        } catch (TooManyStatesException e) {
            failed = Outcome.Failed.tooManyStates();
        }
        finding.ruling = new Failures(held.work(), held.reply(), session.heapMegabytes()).ruleOn(failed);
        return new Run(new Trace(new int[0]), new double[0], failed);
    }
}
