package frontier.judge;

import frontier.judge.replay.Ruling;
import frontier.judge.replay.SolverRules;
import frontier.judge.report.InstanceReport;
import frontier.judge.report.TaskReport;
import frontier.judge.report.Verdict;
import frontier.problemset.Decimals;
import frontier.problemset.Instance;
import frontier.problemset.Task;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Request;
import frontier.runner.wire.Run;
import frontier.runner.wire.Trace;
import java.time.Duration;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** One task of one submission, while its instances are being run. */
final class TaskJudging {
    /** After losing this many runners a task has no points left to earn, and each more costs everyone time. */
    private static final int MOST_LOST_RUNNERS = 3;

    private final Task task;
    private final Request.Begin begin;
    private final int heapMegabytes;
    private final References references;
    private final SortedMap<Integer, InstanceReport> reports = new TreeMap<>();
    private int lostRunners;

    TaskJudging(Task task, String className, int heapMegabytes, References references) {
        this.task = task;
        this.begin = new Request.Begin(className, task.algorithm().isTwoWay());
        this.heapMegabytes = heapMegabytes;
        this.references = references;
    }

    /** Runs the hidden instances, or the visible ones, in a fresh class loader. */
    void run(RunnerSession session, boolean hidden) {
        session.begin(begin);
        for (int i = 0; i < task.instances().size(); i++) {
            Instance instance = task.instances().get(i);
            if (instance.hidden() == hidden) {
                reports.put(i, lostRunners < MOST_LOST_RUNNERS ? judge(session, instance) : skip(instance));
            }
        }
    }

    TaskReport report() {
        return TaskReport.of(task.id(), task.points(), List.copyOf(reports.values()));
    }

    private InstanceReport judge(RunnerSession session, Instance instance) {
        References.Reference reference = references.of(instance.space());
        Limits limits = Limits.of(task, reference);
        long start = System.nanoTime();
        Run run = repeatable(session.solve(new Request.Solve(instance.space(), limits.budget()), limits.cpu()));
        long millis = Duration.ofNanos(System.nanoTime() - start).toMillis();
        Ruling ruling;
        if (run.outcome() instanceof Outcome.Failed failed) {
            ruling = ruleOn(failed, run.trace().size());
            if (failed.cause().endsRunner()) {
                // Those that took long to fail count for more.
                lostRunners += switch (failed.cause()) {
                    case TIMED_OUT -> MOST_LOST_RUNNERS;
                    case OVER_BUDGET -> 2;
                    default -> 1;
                };
            }
        } else {
            ruling = new SolverRules(task.algorithm(), task.anySide())
                    .judge(instance.space(), reference.optimalCost(), run.trace(), run.outcome());
        }
        return report(instance, ruling, run.trace().size(), run.steps(), run.output(), millis);
    }

    /** How far a run gets before memory ends depends on the JVM's compilers, so that is left out of its report. */
    private static Run repeatable(Run run) {
        boolean varies = run.outcome() instanceof Outcome.Failed failed
                && (failed.cause() == Outcome.Cause.OUT_OF_MEMORY || failed.cause() == Outcome.Cause.OUT_OF_STACK);
        return varies ? new Run(new Trace(new int[0]), run.outcome(), 0, run.output()) : run;
    }

    private Ruling ruleOn(Outcome.Failed failed, int expansions) {
        String detail = failed.detail();
        String after = "After " + Decimals.count(expansions) + (expansions == 1 ? " expansion" : " expansions");
        return switch (failed.cause()) {
            case RETURNED_NULL ->
                failure(Verdict.WRONG_ANSWER, "solve returned null. Where there is no path, return Answer.none().");
            case THREW -> failure(Verdict.EXCEPTION, after + " the solver threw " + detail);
            case FOREIGN_STATE ->
                failure(
                        Verdict.OUT_OF_ORDER,
                        "Expansion " + Decimals.count(expansions + 1) + " took a state that was never generated: "
                                + detail);
            case OUT_OF_MEMORY ->
                failure(
                        Verdict.OUT_OF_MEMORY,
                        "The solver filled its " + heapMegabytes
                                + " MB of memory. Does a list or OPEN grow"
                                + " without end, or does each node copy its whole path?");
            case OVER_BUDGET, TIMED_OUT -> failure(Verdict.OVER_BUDGET, detail);
            case FORBIDDEN -> failure(Verdict.FORBIDDEN, detail);
            case MISSING -> failure(Verdict.COMPILE_ERROR, detail);
            case TOO_DEEP, CRASHED -> failure(Verdict.EXCEPTION, detail);
            case OUT_OF_STACK ->
                failure(
                        Verdict.EXCEPTION,
                        "StackOverflowError: a recursion never ended. Does a constructor call itself, or does a hashCode, equals or toString follow a cycle of objects?");
        };
    }

    private InstanceReport skip(Instance instance) {
        Ruling skipped = failure(Verdict.NOT_RUN, "Not run, because earlier instances of this task had to be stopped.");
        return report(instance, skipped, 0, 0, "", 0);
    }

    private static Ruling failure(Verdict verdict, String message) {
        return new Ruling(verdict, null, message);
    }

    private InstanceReport report(
            Instance instance, Ruling ruling, long expansions, long steps, String output, long millis) {
        References.Reference reference = references.of(instance.space());
        return new InstanceReport(
                instance.name(),
                instance.hidden(),
                ruling.verdict(),
                ruling.verdict().share(),
                ruling.cost(),
                reference.optimalCost(),
                expansions,
                steps,
                reference.expansions(),
                ruling.message(),
                output,
                millis);
    }
}
