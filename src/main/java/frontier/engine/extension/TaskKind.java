package frontier.engine.extension;

import frontier.engine.judge.ReferenceResult;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskRules;
import frontier.engine.problemset.YamlFields;
import java.util.List;

/** A kind of task: how its keys are read, and what must be known of an instance before it can be judged. */
public interface TaskKind {
    /** As set.yaml writes it. */
    String key();

    /** The keys that only this kind of task may have. */
    List<String> keys();

    /** Whether it names a class and has instances. Its rules must then be an {@link Examiner}. */
    default boolean isCode() {
        return true;
    }

    TaskRules read(YamlFields task, Catalog catalog);

    /** Throws {@link BadFileException} for an instance that the task cannot be judged on. */
    ReferenceResult reference(Task task, Instance instance, ReferenceSearches searches);
}
