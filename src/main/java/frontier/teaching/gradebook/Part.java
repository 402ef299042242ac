package frontier.teaching.gradebook;

import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.teaching.assignment.Assignment;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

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
        return sum(parts.stream().filter(part -> !part.bonus).map(Part::points));
    }

    /** Added as decimals, so that 0.1 and 0.2 points make 0.3. */
    static double sum(Stream<Double> points) {
        return points.map(BigDecimal::valueOf)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .doubleValue();
    }

    public boolean isCode() {
        return id.equals(Assignment.CODE);
    }

    public String title() {
        return isCode() ? "Code" : id;
    }
}
