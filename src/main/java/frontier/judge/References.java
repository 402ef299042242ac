package frontier.judge;

import frontier.problemset.Task;
import java.util.List;

/** Gives the reference results of a set's tasks. */
@FunctionalInterface
public interface References {
    /** One for each of the task's instances, in order. */
    List<Reference> of(Task task);
}
