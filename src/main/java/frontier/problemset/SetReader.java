package frontier.problemset;

import frontier.files.BadFileException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads set.yaml and the files that it names. It goes on past a bad task or instance, to list every problem at once. */
public final class SetReader {
    /** The seed of {@code random:} instances where there is no assignment to hold a secret one. */
    public static final long LOCAL_SEED = 0;

    private static final List<String> SET_KEYS = List.of("title", "heapMegabytes", "tasks");
    private static final List<String> TASK_KEYS = List.of(
            "id",
            "kind",
            "class",
            "algorithm",
            "points",
            "instances",
            "heuristic",
            "sides",
            "reopening",
            "steps",
            "cpuSeconds");
    private static final int MOST_INSTANCES = 50_000;

    private final SetFiles files;
    private final GridEntries grids;
    private final Set<String> problems = new LinkedHashSet<>();
    private final Set<String> taskIds = new HashSet<>();
    private int instanceCount;

    private SetReader(SetFiles files, long secretSeed) {
        this.files = files;
        grids = new GridEntries(files, secretSeed);
    }

    /**
     * Reads a set.
     *
     * @param secretSeed seeds the {@code random:} instances that have no {@code seed:}
     * @throws BadFileException with every problem found
     */
    public static ProblemSet read(SetFiles files, long secretSeed) {
        return new SetReader(files, secretSeed).set();
    }

    private ProblemSet set() {
        YamlFields fields = YamlValue.parse(
                        SetFiles.MANIFEST, files.text(SetFiles.MANIFEST).orElseThrow())
                .fields("a set", SET_KEYS);
        String title = attempt(() -> fields.required("title").text()).orElse("");
        String statement = attempt(() -> files.text("statement.md").orElse("")).orElse("");
        int heap = fields.optional("heapMegabytes")
                .flatMap(value -> attempt(() -> (int) value.whole(64, 8192)))
                .orElse(ProblemSet.DEFAULT_HEAP_MEGABYTES);
        List<Task> tasks = attempt(() -> fields.required("tasks").list()).orElse(List.of()).stream()
                .flatMap(value -> attempt(() -> task(value)).stream())
                .toList();
        if (!problems.isEmpty()) {
            throw new BadFileException(problems);
        }
        return new ProblemSet(title, statement, heap, tasks);
    }

    private Task task(YamlValue value) {
        YamlFields fields = value.fields("a task", TASK_KEYS);
        fields.required("kind").oneOf(List.of("solver"));
        Algorithm algorithm = fields.required("algorithm").oneOf(Algorithm.class);
        List<Instance> instances = instances(fields, algorithm);
        String id = fields.required("id").matching("[A-Za-z0-9][\\w-]{0,39}", "up to 40 letters, digits, - and _");
        if (!taskIds.add(id)) {
            throw fields.required("id").error("another task has the id \"" + id + "\".");
        }
        return new Task(
                id,
                fields.required("class").matching("[A-Za-z_]\\w{0,99}", "a Java class's name without its package"),
                algorithm,
                fields.optional("sides")
                        .map(sides -> sides.oneOf(List.of("least", "any")).equals("any"))
                        .orElse(false),
                fields.flag("reopening"),
                fields.required("points").number(0, 1_000_000),
                fields.optional("steps").stream()
                        .mapToLong(steps -> steps.whole(1, Task.MOST_STEPS))
                        .findAny(),
                fields.optional("cpuSeconds").map(seconds -> Duration.ofSeconds(seconds.whole(1, 1200))),
                instances);
    }

    private List<Instance> instances(YamlFields task, Algorithm algorithm) {
        InstanceNames names = new InstanceNames();
        List<Instance> instances = new ArrayList<>();
        for (YamlValue entry : task.required("instances").list()) {
            List<Instance> more = attempt(() -> entry(entry, task.optional("heuristic"), algorithm, names))
                    .orElse(List.of());
            instanceCount += more.size();
            if (instanceCount > MOST_INSTANCES) {
                throw entry.error("a set may have at most " + Decimals.count(MOST_INSTANCES) + " instances.");
            }
            instances.addAll(more);
        }
        return instances;
    }

    private List<Instance> entry(
            YamlValue entry, Optional<YamlValue> heuristic, Algorithm algorithm, InstanceNames names) {
        Set<String> keys = entry.entries().keySet();
        if (keys.contains("grid")) {
            return grids.read(entry, heuristic, names);
        }
        if (keys.contains("graph")) {
            return List.of(GraphEntry.read(entry, heuristic, algorithm, names));
        }
        entry.fields(
                "an instance",
                Stream.concat(GridEntries.keys().stream(), GraphEntry.keys().stream())
                        .toList());
        throw entry.error("an instance needs the key \"grid\" or \"graph\".");
    }

    private <T> Optional<T> attempt(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (BadFileException e) {
            problems.addAll(e.problems());
            return Optional.empty();
        }
    }
}
