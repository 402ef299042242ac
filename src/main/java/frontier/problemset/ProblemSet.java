package frontier.problemset;

import java.util.List;
import java.util.Optional;

/**
 * One version of an assignment's problems.
 *
 * @param statement Markdown
 * @param heapMegabytes the heap of every JVM that runs a submission to this set
 */
public record ProblemSet(String title, String statement, int heapMegabytes, List<Task> tasks) {
    public static final int DEFAULT_HEAP_MEGABYTES = 256;

    /** The same set with only one of its tasks. */
    public Optional<ProblemSet> only(String taskId) {
        return tasks.stream()
                .filter(task -> task.id().equals(taskId))
                .findFirst()
                .map(task -> new ProblemSet(title, statement, heapMegabytes, List.of(task)));
    }
}
