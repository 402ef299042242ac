package frontier.engine.problemset;

import frontier.common.MistakeList;
import frontier.common.Mistakes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where set.yaml defines each task, for what is found only once the set has been read. */
public final class TaskOrigins {
    private final Map<String, YamlValue> tasks = new HashMap<>();

    public TaskOrigins(SetFiles files) {
        // Telling the file's mistakes is the reader's job.
        Mistakes ignored = new MistakeList();
        YamlValue set = YamlValue.parse(SetFiles.MANIFEST, files.read(SetFiles.MANIFEST), ignored);
        for (YamlValue task : set.fields("a set", List.of("tasks")).each("tasks")) {
            task.attempt(value ->
                            value.fields("a task", List.of("id")).required("id").text())
                    .ifPresent(id -> tasks.putIfAbsent(id, task));
        }
    }

    /** The start of a message on one of a task's keys, as in {@code set.yaml, line 7: astar: }. */
    public String of(Task task, String key) {
        YamlValue keys = tasks.get(task.id());
        return (keys == null ? SetFiles.MANIFEST : keys.originOf(key)) + ": " + task.id() + ": ";
    }
}
