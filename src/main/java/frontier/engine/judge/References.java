package frontier.engine.judge;

import frontier.engine.problemset.Task;
import java.util.List;

/** Gives the reference results of a set's tasks. */
@FunctionalInterface
public interface References {
    /** One for each of the task's instances, in order. */
    List<ReferenceResult> of(Task task);
}
