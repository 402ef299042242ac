package frontier.teaching.gradebook;

import frontier.common.Decimals;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.teaching.assignment.Assignment;
import java.util.ArrayList;
import java.util.List;

/** What is handed in as one: all the code, or one written task. A bonus part adds nothing to the most that can be scored. */
public record Part(String id, double points, boolean bonus) {
    /** The code first, if there is any. */
    public static List<Part> of(ProblemSet set) {
        List<Part> parts = new ArrayList<>();
        if (!set.codeTasks().isEmpty()) {
            Report blank = Report.of(set.codeTasks().stream()
                    .map(task -> TaskReport.notRun(task.id(), task.scoring(), Verdict.NOT_SUBMITTED, ""))
                    .toList());
            parts.add(new Part(Assignment.CODE, blank.maxScore(), false));
        }
        set.writtenTasks()
                .forEach(task -> parts.add(new Part(
                        task.id(), task.scoring().points(), task.scoring().bonus())));
        return parts;
    }

    /** The most that can be scored without bonuses. */
    public static double maxScore(List<Part> parts) {
        return Decimals.sum(parts.stream().filter(part -> !part.bonus).map(Part::points));
    }

    public boolean isCode() {
        return id.equals(Assignment.CODE);
    }

    public String title() {
        return isCode() ? "Code" : id;
    }
}
