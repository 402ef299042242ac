package frontier.catalog.tasks.written;

import frontier.engine.extension.Catalog;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.extension.TaskKind;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskRules;
import frontier.engine.problemset.YamlFields;
import frontier.space.DomainRules;
import java.util.List;
import java.util.Optional;

/** {@code kind: written}: a PDF, which is handed in and marked apart from the code. */
public record WrittenKind() implements TaskKind, TaskRules {
    @Override
    public String key() {
        return "written";
    }

    @Override
    public List<String> keys() {
        return List.of();
    }

    @Override
    public boolean isCode() {
        return false;
    }

    @Override
    public TaskRules read(YamlFields task, Catalog catalog) {
        return this;
    }

    @Override
    public Optional<Class<?>> api(DomainRules<?> domain) {
        return Optional.empty();
    }

    @Override
    public ReferenceResult reference(Task task, Instance instance, ReferenceSearches searches) {
        throw new IllegalArgumentException("A written task has no instances");
    }
}
