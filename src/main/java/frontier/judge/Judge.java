package frontier.judge;

import frontier.intake.Entry;
import frontier.intake.Intake;
import frontier.intake.Upload;
import frontier.judge.report.Report;
import frontier.judge.report.TaskReport;
import frontier.judge.report.Verdict;
import frontier.problemset.ProblemSet;
import frontier.problemset.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Grades submissions. The command line and the server share it. Thread-safe. */
public final class Judge {
    private final Intake intake;
    private final RunnerLink.Source runners;

    public Judge(Intake intake, RunnerLink.Source runners) {
        this.intake = intake;
        this.runners = runners;
    }

    /**
     * Runs an upload on every task of a set.
     *
     * @throws JudgeFault if the judge failed, in which case there is no verdict
     */
    public Report grade(ProblemSet set, References references, Upload upload) {
        Intake.Prepared submission =
                intake.prepare(upload, set.tasks().stream().map(Judge::wanted).toList());
        List<TaskJudging> runnable = new ArrayList<>();
        List<Supplier<TaskReport>> reports = new ArrayList<>();
        for (Task task : set.tasks()) {
            Entry entry = submission.entries().get(wanted(task));
            if (entry instanceof Entry.Found found) {
                TaskJudging judging = new TaskJudging(task, found.className(), set.heapMegabytes(), references);
                runnable.add(judging);
                reports.add(judging::report);
            } else if (entry instanceof Entry.Absent absent) {
                reports.add(() -> TaskReport.notRun(task.id(), task.points(), Verdict.NOT_SUBMITTED, absent.message()));
            } else if (entry instanceof Entry.Unusable bad) {
                reports.add(() -> TaskReport.notRun(task.id(), task.points(), Verdict.COMPILE_ERROR, bad.message()));
            }
        }
        try (RunnerSession session = new RunnerSession(runners, set.heapMegabytes(), submission.program())) {
            // No hidden instance reaches the runner until all that a student will see has been decided.
            runnable.forEach(task -> task.run(session, false));
            runnable.forEach(task -> task.run(session, true));
        }
        return Report.of(reports.stream().map(Supplier::get).toList());
    }

    private static Intake.Wanted wanted(Task task) {
        return new Intake.Wanted(task.className(), task.algorithm().api());
    }
}
