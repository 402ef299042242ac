package frontier.engine.judge;

import static java.util.Objects.requireNonNull;

import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.engine.process.JudgeFault;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All of a set's reference results, as they are stored with its version.
 *
 * @param baselines by task and name, each instance's expansions; -1 where the search could not finish
 * @param fingerprints by task, those of the instances that the results are for; null in a table of schema 1
 */
public record ReferenceTable(
        Map<String, List<ReferenceResult>> byTask,
        Map<String, Map<String, List<Long>>> baselines,
        @Nullable Map<String, List<String>> fingerprints)
        implements References, Serializable {
    public ReferenceTable(Map<String, List<ReferenceResult>> byTask, Map<String, Map<String, List<Long>>> baselines) {
        this(byTask, baselines, null);
    }

    /** The same results, tied to the instances of the set that they were computed for. */
    public ReferenceTable pinnedTo(ProblemSet set) {
        return new ReferenceTable(
                byTask, baselines, set.codeTasks().stream().collect(Collectors.toMap(Task::id, Fingerprints::of)));
    }

    /** Throws {@link JudgeFault} unless the set has the very instances that these results are pinned to. */
    public void requireFor(ProblemSet set) {
        for (Task task : set.codeTasks()) {
            if (!Fingerprints.of(task).equals(requireNonNull(fingerprints).get(task.id()))) {
                throw new JudgeFault(
                        "The instances of the task " + task.id() + " are not those that its references were"
                                + " computed for, so nothing is graded on them. Go back to the release of Frontier that verified"
                                + " the set, or upload it again as a new version.");
            }
        }
    }

    @Override
    public List<ReferenceResult> of(Task task) {
        return requireNonNull(byTask.get(task.id()));
    }

    /** By reference, each instance's expansions; -1 where it does not apply or could not finish. */
    public Map<String, List<Long>> referenceCounts(Task task) {
        Map<String, List<Long>> counts = new LinkedHashMap<>();
        for (ReferenceResult result : of(task)) {
            for (String name : result.expansions().keySet()) {
                Function<ReferenceResult, Long> count =
                        each -> each.expansions().getOrDefault(name, -1L);
                counts.computeIfAbsent(name, any -> of(task).stream().map(count).toList());
            }
        }
        return counts;
    }

    /** The same for the task's named heuristics. */
    public Map<String, List<Long>> baselineCounts(Task task) {
        return baselines.getOrDefault(task.id(), Map.of());
    }

    /** The references, and then the named heuristics. */
    public Map<String, List<Long>> allCounts(Task task) {
        Map<String, List<Long>> counts = referenceCounts(task);
        counts.putAll(baselineCounts(task));
        return counts;
    }
}
