package frontier.judge;

import static java.util.Objects.requireNonNull;

import frontier.intake.Entry;
import frontier.intake.Intake;
import frontier.intake.Upload;
import frontier.judge.report.Report;
import frontier.judge.report.TaskReport;
import frontier.problemset.ProblemSet;
import frontier.problemset.Task;
import frontier.problemset.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Grades submissions. The command line, the server and the starter kit share it. Thread-safe. */
public final class Judge {
    private final Intake intake;
    private final RunnerLink.Source runners;

    public Judge(Intake intake, RunnerLink.Source runners) {
        this.intake = intake;
        this.runners = runners;
    }

    /**
     * Runs an upload on every code task of a set.
     *
     * @throws JudgeFault if the judge failed, in which case there is no verdict
     */
    public Report grade(ProblemSet set, References references, Upload upload) {
        return grade(set, references, upload, new Observer() {});
    }

    /** Grades an upload, and tells an observer how its visible instances go. */
    public Report grade(ProblemSet set, References references, Upload upload, Observer observer) {
        Intake.Prepared submission = prepare(set, upload);
        try (RunnerSession session = new RunnerSession(runners, set.heapMegabytes(), submission.program())) {
            // No hidden instance reaches the runner until all that a student will see has been decided.
            List<Supplier<TaskReport>> rest = new ArrayList<>();
            for (Task task : set.codeTasks()) {
                rest.add(runVisible(task, submission, session, references, observer));
            }
            return Report.of(rest.stream().map(Supplier::get).toList());
        }
    }

    /**
     * Repeats a grading as far as the last visible instance of one task. The tasks before it run too, because they share
     * its JVM, and so its identity hashes.
     */
    public void repeat(ProblemSet set, References references, Upload upload, String taskId, Observer observer) {
        Intake.Prepared submission = prepare(set, upload);
        try (RunnerSession session = new RunnerSession(runners, set.heapMegabytes(), submission.program())) {
            for (Task task : set.codeTasks()) {
                runVisible(task, submission, session, references, observer);
                if (task.id().equals(taskId)) {
                    return;
                }
            }
        }
    }

    private Intake.Prepared prepare(ProblemSet set, Upload upload) {
        return intake.prepare(
                upload, set.codeTasks().stream().map(Judge::wanted).toList());
    }

    /** Runs a task's visible instances. What it returns runs the hidden ones, and reports on both. */
    private static Supplier<TaskReport> runVisible(
            Task task, Intake.Prepared submission, RunnerSession session, References references, Observer observer) {
        Entry entry = requireNonNull(submission.entries().get(wanted(task)));
        if (entry instanceof Entry.Found found) {
            TaskRun run = new TaskRun(task, found.className(), session, references.of(task), observer);
            run.run(false);
            observer.taskRun(run.visibleReport());
            return () -> {
                run.run(true);
                return run.report();
            };
        }
        TaskReport report = entry instanceof Entry.Absent absent
                ? TaskReport.notRun(task.id(), task.scoring(), Verdict.NOT_SUBMITTED, absent.message())
                : TaskReport.notRun(
                        task.id(), task.scoring(), Verdict.COMPILE_ERROR, ((Entry.Unusable) entry).message());
        observer.taskRun(report);
        return () -> report;
    }

    private static Intake.Wanted wanted(Task task) {
        return new Intake.Wanted(task.className(), task.api());
    }
}
