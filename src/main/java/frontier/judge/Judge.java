package frontier.judge;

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
        List<Task> tasks = set.codeTasks();
        Intake.Prepared submission =
                intake.prepare(upload, tasks.stream().map(Judge::wanted).toList());
        List<TaskRun> runs = new ArrayList<>();
        List<Supplier<TaskReport>> reports = new ArrayList<>();
        try (RunnerSession session = new RunnerSession(runners, set.heapMegabytes(), submission.program())) {
            for (Task task : tasks) {
                Entry entry = submission.entries().get(wanted(task));
                if (entry instanceof Entry.Found found) {
                    TaskRun run = new TaskRun(task, found.className(), session, references.of(task));
                    runs.add(run);
                    reports.add(run::report);
                } else if (entry instanceof Entry.Absent absent) {
                    reports.add(() ->
                            TaskReport.notRun(task.id(), task.scoring(), Verdict.NOT_SUBMITTED, absent.message()));
                } else if (entry instanceof Entry.Unusable bad) {
                    reports.add(
                            () -> TaskReport.notRun(task.id(), task.scoring(), Verdict.COMPILE_ERROR, bad.message()));
                }
            }
            // No hidden instance reaches the runner until all that a student will see has been decided.
            runs.forEach(run -> run.run(false));
            runs.forEach(run -> run.run(true));
        }
        return Report.of(reports.stream().map(Supplier::get).toList());
    }

    private static Intake.Wanted wanted(Task task) {
        return new Intake.Wanted(task.className(), task.api());
    }
}
