package frontier.engine.judge;

import static java.util.Objects.requireNonNull;

import frontier.common.memory.Spool;
import frontier.engine.intake.Reached;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.trace.Recording;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Numbered;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.own.OwnProblem;
import frontier.own.OwnSpace;
import frontier.space.Space;
import frontier.space.TooManyStatesException;
import frontier.wire.GarbledReplyException;
import frontier.wire.Outcome;
import frontier.wire.Reply;
import frontier.wire.Request;
import frontier.wire.Run;
import frontier.wire.Trace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One stage of one task: it sends the work to a runner, and rules on the runs that give no answer. */
public final class TaskRun {
    /** A task ends after this many strikes, since each more run would cost everyone time. */
    private static final int MOST_STRIKES = 3;

    private final Task task;
    private final BudgetPolicy budgets;
    private final RunnerSession session;
    private final List<ReferenceResult> references;

    private final GradingListener listener;
    private final TextAllowance text;
    private final TimeCap cap;
    private final List<InstanceResultBuilder> unlisted = new ArrayList<>();
    private Request.@Nullable Begin begin;
    private boolean hasPureEstimates;
    private int strikes;

    /** As in {@link TaskState}, in this stage or before. */
    public boolean anyNonZero;

    TaskRun(
            Task task,
            RunnerSession session,
            List<ReferenceResult> references,
            GradingListener listener,
            TextAllowance text,
            TaskState before) {
        this.task = task;
        this.budgets = new BudgetPolicy(task);
        this.session = session;
        this.references = references;
        this.listener = listener;
        this.text = text;
        cap = new TimeCap(
                session, budgets.cpuInAll(references), Duration.ofMillis(before.cpuMillis()), before.outOfTime());
        strikes = before.strikes();
        anyNonZero = before.anyNonZero();
    }

    /**
     * Runs the hidden instances, or the visible ones, in a fresh class loader. Call it once.
     *
     * @param note put after the message of the first instance that fails in each way
     */
    List<InstanceReport> run(Request.Begin beginning, Reached reached, String note) {
        begin = beginning;
        hasPureEstimates = reached.hasPureEstimates();
        boolean hidden = beginning.hidden();
        List<InstanceResultBuilder> results = new ArrayList<>();
        for (Numbered<Instance> one : Numbered.all(task.instances())) {
            if (one.item().hidden() == hidden) {
                results.add(new InstanceResultBuilder(one.number() - 1, one.item(), references.get(one.place())));
            }
        }
        reload();
        ((Examiner) task.rules()).examine(this, List.copyOf(results));
        results.addAll(0, unlisted);
        Set<Verdict> noted = EnumSet.of(Verdict.ACCEPTED, Verdict.NOT_RUN);
        List<InstanceReport> reports = new ArrayList<>();
        for (InstanceResultBuilder result : results) {
            reports.add(result.report(task, noted.add(result.ruling.verdict()) ? note : ""));
        }
        return reports;
    }

    /** Makes the next work run in a fresh class loader, where nothing is left of the work before it. */
    public void reload() {
        session.begin(requireNonNull(begin));
    }

    /** Runs work that the set does not list. It has its own time, and its strikes are not the task's. */
    public TaskRun forTrials() {
        return new TaskRun(task, session, references, listener, text, TaskState.FRESH);
    }

    /** Reports a result that the set does not list, before those that it does. */
    public void putFirst(InstanceResultBuilder result) {
        unlisted.add(result);
    }

    /** Whether it is proven that no estimate can affect another. */
    public boolean hasPureEstimates() {
        return hasPureEstimates;
    }

    public boolean isOutOfTime() {
        return cap.isReached();
    }

    /** Whether no limit that depends on the machine has been met, by this run or by its trials. */
    boolean isRepeatable() {
        return !session.hasMetTheMachine();
    }

    TaskState state() {
        return new TaskState(strikes, cap.used().toMillis(), cap.isReached(), anyNonZero);
    }

    /** Ends the work on an instance that has been ruled on, and offers the listener its recording. */
    public void conclude(InstanceResultBuilder result, Supplier<Recording> recording) {
        fitText(result);
        if (listener.wants(task.id(), result.index, result.ruling.verdict())) {
            listener.recorded(task.id(), result.index, recording.get());
        }
    }

    public void fitText(InstanceResultBuilder result) {
        text.fit(result);
    }

    public Task task() {
        return task;
    }

    /** Those of all the task's instances, in order. */
    public List<ReferenceResult> references() {
        return references;
    }

    public BudgetPolicy budgets() {
        return budgets;
    }

    /** Changes whenever the runner's objects are lost. */
    public int generation() {
        return session.generation();
    }

    /** Whether more instances are worth running. Where each earns its own share, they are while there is time. */
    public boolean goesOn() {
        return !cap.isReached() && (strikes < MOST_STRIKES || task.scoring().perInstance());
    }

    /** Counts against the task a failure that took long. */
    public void overran() {
        strikes += strikesForLongFailure(Verdict.OVER_BUDGET, 2);
    }

    /** One is enough if it leaves the task nothing to earn. */
    private int strikesForLongFailure(Verdict verdict, int otherwise) {
        return task.share(verdict) == 0 && !listener.looksPastFailures() ? MOST_STRIKES : otherwise;
    }

    /**
     * Runs some work, and notes in the result what it printed and loaded. A run that gives no answer is ruled on here. The
     * student's code decides how long this takes, so the caller must hold nothing of the {@link HeapBudget}.
     */
    public HeldRun send(InstanceResultBuilder result, Request.Work work) {
        long start = System.nanoTime();
        Spool bulk = session.newSpool();
        Reply reply = cap.perform(work, budgets.cpu(work.budget()), bulk);
        result.nanos += work.job() == Request.Job.ESTIMATE ? 0 : System.nanoTime() - start;
        if (work.definition() instanceof OwnProblem problem) {
            reply = new CrossCheck(problem, new HeldRun(work, reply, bulk))
                    .blame(result.reference, session.heapMegabytes());
        }
        result.printed(reply.output());
        if (reply.outcome() instanceof Outcome.Failed failed) {
            // How far a run gets before memory ends depends on the JVM's compilers, so that is left out of its report.
            if (failed.cause() == Outcome.Cause.OUT_OF_MEMORY || failed.cause() == Outcome.Cause.OUT_OF_STACK) {
                reply = Reply.cutShort(failed, "");
            }
            result.ruling = new FailureMessages(work, reply, session.heapMegabytes()).ruleOn(failed);
            strikes += switch (failed.cause()) {
                case TIMED_OUT -> MOST_STRIKES;
                case OVER_BUDGET, OUT_OF_STEPS -> strikesForLongFailure(Verdict.OVER_BUDGET, 2);
                case OUT_OF_MEMORY -> strikesForLongFailure(Verdict.OUT_OF_MEMORY, 1);
                default -> failed.cause().endsRunner() ? 1 : 0;
            };
        }
        result.used((double) reply.usage().loadedBytes(), (double) work.budget().loadedBytes());
        result.used((double) reply.usage().peakEstimateSteps(), (double)
                work.budget().peakEstimateSteps());
        result.used((double) reply.steps(), (double) work.budget().stepsAfter(reply.values() + 1L));
        return new HeldRun(work, reply, bulk);
    }

    /**
     * Reads what a run sent, within the {@link HeapBudget}. One that turns out to give no answer is ruled on here.
     *
     * @param space a new copy of the problem, which will then number states as the solver's did
     */
    public Run read(InstanceResultBuilder result, HeldRun held, Space space) {
        Outcome.Failed failed;
        try {
            return held.work().definition() instanceof OwnProblem problem
                    ? new CrossCheck(problem, held).read((OwnSpace) space)
                    : held.read(space);
        } catch (GarbledReplyException e) {
            failed = e.asFailure();
        } catch (TooManyStatesException e) {
            failed = Outcome.Failed.tooManyStates();
        }
        result.ruling = new FailureMessages(held.work(), held.reply(), session.heapMegabytes()).ruleOn(failed);
        return new Run(new Trace(new int[0]), new double[0], failed, List.of());
    }
}
