package frontier.engine.judge;

import static java.util.Objects.requireNonNull;

import frontier.engine.intake.Entry;
import frontier.engine.intake.Intake;
import frontier.engine.intake.Reached;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.engine.process.JudgeFault;
import frontier.wire.Request;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A submission that is ready to run on a set, in two stages: the visible instances, and the hidden ones. The second needs
 * only the {@link Unfinished} of the first, so it can be run later, by another process.
 */
public final class SubmissionRun implements AutoCloseable {
    /**
     * The result of the first stage. Its report is whole if nothing is unfinished.
     *
     * @param inputs for each task that another run would repeat exactly, by id, all in the submission that it depends on
     */
    public record Visible(Report report, Unfinished unfinished, Map<String, String> inputs) {}

    /** By id, the tasks that have hidden instances to run. */
    public record Unfinished(Map<String, TaskState> tasks) {}

    /** The result of the second stage: by task, a report for each hidden instance, and null in the place of each visible one. */
    public record Hidden(Map<String, List<@Nullable InstanceReport>> byTask) {
        /** The whole report. */
        public Report addTo(Report visible) {
            return Report.of(visible.tasks().stream().map(this::addTo).toList());
        }

        private TaskReport addTo(TaskReport visible) {
            List<@Nullable InstanceReport> places = byTask.get(visible.id());
            if (places == null) {
                return visible.rescored();
            }
            Iterator<InstanceReport> shown =
                    visible.instances().stream().filter(InstanceReport::listed).iterator();
            List<InstanceReport> all =
                    new ArrayList<>(visible.counterexample().stream().toList());
            for (InstanceReport hidden : places) {
                all.add(hidden == null ? shown.next() : hidden);
            }
            return TaskReport.of(visible.id(), visible.scoring(), all);
        }
    }

    /** For beginning twice, and for a dozen enum constants each time. A task that needs more costs the next one a new runner. */
    private static final int SLOT_ROUNDS = 8;

    /** One task's first stage. {@code inputs} is null unless another run would repeat it. */
    private record Judged(
            TaskReport report,
            @Nullable TaskState unfinished,
            @Nullable String inputs) {}

    private final List<Task> tasks;
    private final References references;

    /** They may be worked out when asked for, and both stages need them. */
    private final Map<String, List<ReferenceResult>> referencesById = new HashMap<>();

    private final Map<Intake.Wanted, Entry> entries;
    private final Map<Intake.Wanted, Reached> reached;
    private final String note;

    /** By the place of each task, and then once more for the end of the last. */
    private final int[] slots;

    private final Runners runners;

    /** It keeps nothing of the program itself, which the runners have packed. */
    SubmissionRun(ProblemSet set, References references, Intake.Prepared prepared, Runners runners) {
        tasks = set.codeTasks();
        this.references = references;
        entries = prepared.entries();
        reached = prepared.reached();
        note = prepared.note();
        this.runners = runners;
        slots = new int[tasks.size() + 1];
        for (int place = 0; place < tasks.size(); place++) {
            Task task = tasks.get(place);
            slots[place + 1] = slots[place] + SLOT_ROUNDS + ((Examiner) task.rules()).preparations(task);
        }
    }

    static Intake.Wanted wanted(Task task) {
        return new Intake.Wanted(task.className(), task.api());
    }

    private Reached reached(Task task) {
        return requireNonNull(reached.get(wanted(task)));
    }

    /** Lets cores that are idle take some of the tasks. Each costs another runner, so it is for when no other upload waits. */
    public void useIdleCores() {
        runners.useIdleCores();
    }

    /** Runs the visible instances of every task that has no earlier result. No hidden one reaches a runner. */
    public Visible visible(GradingListener listener, EarlierRuns earlier) {
        GradingListener shared = GradingListener.oneCallAtATime(listener);
        List<TaskReport> reports = new ArrayList<>();
        Map<String, TaskState> unfinished = new HashMap<>();
        Map<String, String> inputs = new HashMap<>();
        runners.run(
                tasks.stream().map(task -> firstStage(task, shared, earlier)).toList(), judged -> {
                    shared.taskRun(judged.report);
                    reports.add(judged.report);
                    unfinished.compute(judged.report.id(), (id, none) -> judged.unfinished);
                    inputs.compute(judged.report.id(), (id, none) -> judged.inputs);
                });
        return new Visible(Report.of(reports), new Unfinished(unfinished), inputs);
    }

    /**
     * Repeats the first stage of one task.
     *
     * @param afterOthers whether the tasks before it run first. They warm the JDK's caches, which shifts the identity hashes of
     *     arrays and of the JDK's own objects.
     */
    public void repeat(String taskId, boolean afterOthers, GradingListener listener) {
        GradingListener shared = GradingListener.oneCallAtATime(listener);
        int place = tasks.stream().map(Task::id).toList().indexOf(taskId);
        runners.run(
                tasks.subList(afterOthers ? 0 : place, place + 1).stream()
                        .map(task -> firstStage(task, shared, EarlierRuns.NONE))
                        .toList(),
                judged -> shared.taskRun(judged.report));
    }

    private Runners.Job<Judged> firstStage(Task task, GradingListener listener, EarlierRuns earlier) {
        Entry entry = requireNonNull(entries.get(wanted(task)));
        if (!(entry instanceof Entry.Found found)) {
            TaskReport report = entry instanceof Entry.Absent absent
                    ? TaskReport.notRun(task.id(), task.scoring(), Verdict.NOT_SUBMITTED, absent.message() + note)
                    : TaskReport.notRun(
                            task.id(),
                            task.scoring(),
                            Verdict.COMPILE_ERROR,
                            ((Entry.Unusable) entry).message() + note);
            return Runners.Job.done(new Judged(report, null, null));
        }
        Request.Begin begin = new Request.Begin(found.className(), false, slots[tasks.indexOf(task)]);
        String inputs =
                begin.slot() + " of " + tasks.size() + " " + reached(task).fingerprint() + " " + note;
        return earlier.find(task.id(), inputs)
                .map(result -> Runners.Job.done(new Judged(
                        TaskReport.of(task.id(), task.scoring(), result.instances()), result.state(), inputs)))
                .orElseGet(() -> job(
                        task,
                        begin,
                        TaskState.FRESH,
                        listener,
                        (run, reports) -> new Judged(
                                TaskReport.of(task.id(), task.scoring(), reports),
                                task.instances().stream().anyMatch(Instance::hidden) ? run.state() : null,
                                run.isRepeatable() ? inputs : null)));
    }

    /** Runs the hidden instances of the tasks that the first stage left unfinished. */
    public Hidden hidden(Unfinished unfinished) {
        Map<String, List<@Nullable InstanceReport>> byTask = new HashMap<>();
        runners.run(
                tasks.stream()
                        .filter(task -> unfinished.tasks.containsKey(task.id()))
                        .map(task -> secondStage(task, requireNonNull(unfinished.tasks.get(task.id()))))
                        .toList(),
                one -> byTask.putAll(one.byTask));
        return new Hidden(byTask);
    }

    private Runners.Job<Hidden> secondStage(Task task, TaskState state) {
        if (!(entries.get(wanted(task)) instanceof Entry.Found found)) {
            throw new JudgeFault(
                    "The class of " + task.id() + " ran on the visible instances, but could not be built again.");
        }
        // The slots follow those of the first stage, so that one runner can serve both.
        Request.Begin begin =
                new Request.Begin(found.className(), true, slots[tasks.size()] + slots[tasks.indexOf(task)]);
        return job(task, begin, state, new GradingListener() {}, (run, ofHidden) -> {
            Iterator<InstanceReport> reports = ofHidden.iterator();
            List<@Nullable InstanceReport> places = new ArrayList<>();
            task.instances().forEach(instance -> places.add(instance.hidden() ? reports.next() : null));
            return new Hidden(Map.of(task.id(), places));
        });
    }

    /** {@code ending} is given the run when it is over, with its reports. */
    private <T> Runners.Job<T> job(
            Task task,
            Request.Begin begin,
            TaskState before,
            GradingListener listener,
            BiFunction<TaskRun, List<InstanceReport>, T> ending) {
        List<ReferenceResult> known = referencesById.computeIfAbsent(task.id(), any -> references.of(task));
        long expansions = known.stream()
                .mapToLong(one -> Math.min(one.mostExpansions(), Integer.MAX_VALUE))
                .sum();
        return new Runners.Job<>(
                Math.max(1, expansions),
                session -> session.run(() -> {
                    TaskRun run = new TaskRun(task, session, known, listener, new TextAllowance(tasks.size()), before);
                    return ending.apply(run, run.run(begin, reached(task), note));
                }));
    }

    @Override
    public void close() {
        runners.close();
    }
}
