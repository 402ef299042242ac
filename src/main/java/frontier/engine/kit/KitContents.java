package frontier.engine.kit;

import static java.util.Objects.requireNonNull;

import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.judge.References;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.SerializationUtils;

/**
 * What a kit's checker knows of its set. It is stored inside the checker's own jar, so Java's serialisation is safe to
 * use and need not outlast a version.
 */
public record KitContents(ProblemSet set, ReferenceTable references) implements Serializable {
    public static final String RESOURCE = "kit-contents.bin";

    /** Takes a set and its results, and keeps only what concerns the visible instances. */
    public static KitContents visiblePartOf(ProblemSet set, References references) {
        List<Task> tasks = new ArrayList<>();
        Map<String, List<ReferenceResult>> byTask = new LinkedHashMap<>();
        for (Task task : set.codeTasks()) {
            if (task.instances().stream().allMatch(Instance::hidden)) {
                continue;
            }
            int[] visible = IntStream.range(0, task.instances().size())
                    .filter(i -> !task.instances().get(i).hidden())
                    .toArray();
            tasks.add(task.withInstances(
                    Arrays.stream(visible).mapToObj(task.instances()::get).toList()));
            byTask.put(
                    task.id(),
                    Arrays.stream(visible).mapToObj(references.of(task)::get).toList());
        }
        return new KitContents(set.withTasks(tasks), new ReferenceTable(byTask, Map.of()));
    }

    public static KitContents embedded() throws IOException {
        try (InputStream in = KitContents.class.getResourceAsStream("/" + RESOURCE)) {
            return SerializationUtils.deserialize(requireNonNull(in).readAllBytes());
        }
    }
}
