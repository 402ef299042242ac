package frontier.catalog.tasks.written;

import frontier.engine.extension.Catalog;
import frontier.engine.extension.TaskKind;
import frontier.engine.problemset.TaskRules;
import frontier.engine.problemset.YamlFields;
import java.util.Optional;

/** {@code kind: written}: a PDF, which is handed in and marked apart from the code. */
public final class WrittenKind extends TaskKind {
    public WrittenKind() {
        super("written");
    }

    @Override
    public boolean isCode() {
        return false;
    }

    @Override
    public TaskRules read(YamlFields task, Catalog catalog) {
        return domain -> Optional.empty();
    }
}
