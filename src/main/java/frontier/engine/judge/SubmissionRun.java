package frontier.engine.judge;

import static java.util.Objects.requireNonNull;

import frontier.engine.intake.Entry;
import frontier.engine.intake.Intake;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.engine.process.JudgeFault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A submission that is ready to run on a set, in two stages: the visible instances, and the hidden ones. The second needs
 * only the {@link Unfinished} of the first, so it can be run later, by another process.
 */
public final class SubmissionRun implements AutoCloseable {
    /** The result of the first stage. Its report is whole if nothing is unfinished. */
    public record Visible(Report report, Unfinished unfinished) {}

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

    private final List<Task> tasks;
    private final References references;
    private final Map<Intake.Wanted, Entry> entries;
    private final String note;
    private final RunnerSession session;

    SubmissionRun(
            ProblemSet set,
            References references,
            Map<Intake.Wanted, Entry> entries,
            String note,
            RunnerSession session) {

        this.tasks = set.codeTasks();
        this.references = references;
        this.entries = entries;
        this.note = note;
        this.session = session;
    }

    static Intake.Wanted wanted(Task task) {
        return new Intake.Wanted(task.className(), task.api());
    }

    /** Runs the visible instances of every task. No hidden one reaches the runner. */
    public Visible visible(GradingListener listener) {
        return visible(tasks, listener);
    }

    /**
     * Repeats the first stage as far as the end of one task. The tasks before it run too, because they share its JVM, and so
     * its identity hashes.
     */
    public void repeat(String taskId, GradingListener listener) {
        visible(tasks.subList(0, tasks.stream().map(Task::id).toList().indexOf(taskId) + 1), listener);
    }

    private Visible visible(List<Task> some, GradingListener listener) {
        List<TaskReport> reports = new ArrayList<>();
        Map<String, TaskState> unfinished = new HashMap<>();
        for (Task task : some) {
            Entry entry = requireNonNull(entries.get(wanted(task)));
            TaskReport report;
            if (entry instanceof Entry.Found found) {
                TaskRun run = begin(task, listener, TaskState.FRESH);
                report = TaskReport.of(task.id(), task.scoring(), run.run(found.className(), false, note));
                if (task.instances().stream().anyMatch(Instance::hidden)) {
                    unfinished.put(task.id(), run.state());
                }
            } else if (entry instanceof Entry.Absent absent) {
                report = TaskReport.notRun(task.id(), task.scoring(), Verdict.NOT_SUBMITTED, absent.message() + note);
            } else {
                report = TaskReport.notRun(
                        task.id(), task.scoring(), Verdict.COMPILE_ERROR, ((Entry.Unusable) entry).message() + note);
            }
            listener.taskRun(report);
            reports.add(report);
        }
        return new Visible(Report.of(reports), new Unfinished(unfinished));
    }

    /** Runs the hidden instances of the tasks that the first stage left unfinished. */
    public Hidden hidden(Unfinished unfinished) {
        Map<String, List<@Nullable InstanceReport>> byTask = new HashMap<>();
        for (Task task : tasks) {
            TaskState state = unfinished.tasks.get(task.id());
            if (state == null) {
                continue;
            }
            if (!(entries.get(wanted(task)) instanceof Entry.Found found)) {
                throw new JudgeFault(
                        "The class of " + task.id() + " ran on the visible instances, but could not be built again.");
            }
            Iterator<InstanceReport> reports = begin(task, new GradingListener() {}, state)
                    .run(found.className(), true, note)
                    .iterator();
            List<@Nullable InstanceReport> places = new ArrayList<>();
            task.instances().forEach(instance -> places.add(instance.hidden() ? reports.next() : null));
            byTask.put(task.id(), places);
        }
        return new Hidden(byTask);
    }

    private TaskRun begin(Task task, GradingListener listener, TaskState before) {
        return new TaskRun(task, session, references.of(task), listener, new TextAllowance(tasks.size()), before);
    }

    @Override
    public void close() {
        session.close();
    }
}
