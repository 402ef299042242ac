package frontier.engine.problemset;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.engine.process.Pool;
import frontier.search.Ties;
import frontier.wire.Budget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads set.yaml and the files that it names. It goes on past a bad task or instance, to list every problem at once. */
public final class SetReader {
    /** The seed of {@code random:} instances where there is no assignment to hold a secret one. */
    public static final long LOCAL_SEED = 0;

    private static final List<String> SET_KEYS = List.of("title", "heapMegabytes", "tasks");
    private static final int MOST_INSTANCES = 50_000;

    private final SetFiles files;
    private final long secretSeed;
    private final GridReader grids;
    private final Set<String> problems = new LinkedHashSet<>();
    private final Set<String> taskIds = new HashSet<>();
    private final List<String> codeTaskIds = new ArrayList<>();
    private int instanceCount;

    private SetReader(SetFiles files, long secretSeed) {
        this.files = files;
        this.secretSeed = secretSeed;
        grids = new GridReader(files);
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
                .orElse(Pool.DEFAULT_HEAP_MEGABYTES);
        List<Task> tasks = attempt(() -> fields.required("tasks").list()).orElse(List.of()).stream()
                .flatMap(value -> attempt(() -> task(value)).stream())
                .toList();
        if (!problems.isEmpty()) {
            throw new BadFileException(problems);
        }
        return new ProblemSet(title, statement, heap, tasks);
    }

    private Task task(YamlValue value) {
        YamlFields fields = KindReader.fields(value);
        String id = fields.required("id").matching("[A-Za-z0-9][\\w-]{0,39}", "up to 40 letters, digits, - and _");
        if (!taskIds.add(id)) {
            throw fields.required("id").error("another task has the id \"" + id + "\".");
        }
        List<String> earlier = List.copyOf(codeTaskIds);
        Kind kind = KindReader.read(fields);
        boolean code = !(kind instanceof Kind.Written);
        if (code) {
            codeTaskIds.add(id);
        }
        List<Instance> instances = code ? instances(fields, kind) : List.of();
        BiFunction<String, Long, @Nullable Long> allowance = (key, most) ->
                fields.optional(key).map(number -> number.whole(1, most)).orElse(null);
        return new Task(
                id,
                code
                        ? fields.required("class")
                                .matching("[A-Za-z_]\\w{0,99}", "a Java class's name without its package")
                        : "",
                kind,
                fields.optional("ties").map(ties -> ties.oneOf(Ties.class)).orElse(Ties.DEEPER),
                ScoringReader.read(fields, kind, earlier),
                ScoringReader.shares(fields),
                new BudgetOverrides(
                        allowance.apply("steps", Budget.MOST_STEPS),
                        allowance.apply("prepareSteps", Budget.MOST_STEPS),
                        allowance.apply("estimateSteps", 1_000_000_000L),
                        allowance.apply("loadedBytes", Long.valueOf(Integer.MAX_VALUE)),
                        allowance.apply("cpuSeconds", 1200L),
                        allowance.apply("taskCpuSeconds", 3600L)),
                fields.flag("leaderboard"),
                instances);
    }

    private List<Instance> instances(YamlFields task, Kind kind) {
        Optional<YamlValue> heuristic = task.optional("heuristic").or(() -> task.optional("equals"));
        EntryContext context = new EntryContext(kind, heuristic, new InstanceNames(), secretSeed);
        List<Instance> instances = new ArrayList<>();
        for (YamlValue entry : task.required("instances").list()) {
            List<Instance> more = attempt(() -> entry(entry, context)).orElse(List.of());
            instanceCount += more.size();
            if (instanceCount > MOST_INSTANCES) {
                throw entry.error("a set may have at most " + Decimals.count(MOST_INSTANCES) + " instances.");
            }
            instances.addAll(more);
            if (!(kind instanceof Kind.Search)
                    && more.stream()
                            .anyMatch(it -> it.definition().getClass()
                                    != instances.get(0).definition().getClass())) {
                throw entry.error("only a solver works on every domain. This task's instances must all be of one.");
            }
        }
        if (kind instanceof Kind.Estimator && !instances.isEmpty()) {
            task.optional("baselines").stream()
                    .flatMap(names -> names.oneOrMore().stream())
                    .forEach(name ->
                            instances.forEach(instance -> name.oneOf(BaselineNames.forProblem(instance.definition()))));
        }
        return instances;
    }

    private List<Instance> entry(YamlValue entry, EntryContext context) {
        List<String> domains = KindReader.domains(context.kind());
        Optional<String> domain =
                domains.stream().filter(entry.entries()::containsKey).findFirst();
        if (domain.isEmpty()) {
            entry.fields(
                    "an instance",
                    Stream.of(GridReader.KEYS, GraphReader.KEYS, PacmanReader.KEYS, PuzzleReader.KEYS)
                            .flatMap(List::stream)
                            .toList());
            throw entry.error(
                    "an instance of this kind of task needs one of the keys " + String.join(", ", domains) + ".");
        }
        return switch (domain.get()) {
            case "grid" -> grids.read(entry, context);
            case "graph" -> GraphReader.read(entry, context);
            case "pacman" -> new PacmanReader(entry, context).read(files);
            default -> new PuzzleReader(entry, context).read(files);
        };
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
