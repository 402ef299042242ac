package frontier.judge;

import static java.util.Objects.requireNonNull;

import frontier.problemset.Task;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * All of a set's reference results, as they are stored with its version.
 *
 * @param baselines by task and name, each instance's expansions; -1 where the search could not finish
 */
public record ReferenceTable(Map<String, List<Reference>> byTask, Map<String, Map<String, List<Long>>> baselines)
        implements References, Serializable {
    @Override
    public List<Reference> of(Task task) {
        return requireNonNull(byTask.get(task.id()));
    }
}
