package frontier.engine.judge.report;

import frontier.common.Decimals;
import frontier.engine.problemset.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** How a submission did on a set. As the judge makes it, it holds the hidden instances, and is for staff only. */
public record Report(double score, double maxScore, List<TaskReport> tasks) {
    /** Applies prerequisites, groups and bonuses. A prerequisite that is absent, or wholly hidden, counts as met. */
    public static Report of(List<TaskReport> judged) {
        Set<String> unmet = new HashSet<>();
        List<TaskReport> tasks = new ArrayList<>();
        for (TaskReport task : judged) {
            Optional<String> missing =
                    task.scoring().after().stream().filter(unmet::contains).findFirst();
            tasks.add(missing.map(task::withheldFor).orElse(task));
            boolean allHidden =
                    task.verdict() == Verdict.NOT_RUN && task.instances().isEmpty();
            if (missing.isPresent() || (task.verdict() != Verdict.ACCEPTED && !allHidden)) {
                unmet.add(task.id());
            }
        }
        return new Report(
                total(tasks, TaskReport::score),
                total(tasks, task -> task.scoring().bonus() ? 0 : task.maxScore()),
                tasks);
    }

    /** The best of each group counts. */
    private static double total(List<TaskReport> tasks, ToDoubleFunction<TaskReport> points) {
        Map<String, Double> best = new HashMap<>();
        for (TaskReport task : tasks) {
            String group = task.scoring().group();
            best.merge(group.isEmpty() ? "task " + task.id() : "group " + group, points.applyAsDouble(task), Math::max);
        }
        return Decimals.sum(best.values().stream());
    }

    /** What a student may see, before or after the assignment releases its hidden results. */
    public Report forStudent(boolean released) {
        return of(tasks.stream()
                .map(released ? TaskReport::released : TaskReport::visibleOnly)
                .toList());
    }

    public boolean allAccepted() {
        return tasks.stream().allMatch(task -> task.verdict() == Verdict.ACCEPTED);
    }
}
