package frontier.engine.problemset.reader;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.Domain;
import frontier.engine.extension.Domain.Effort;
import frontier.engine.extension.TaskKind;
import frontier.engine.problemset.BudgetOverrides;
import frontier.engine.problemset.Draws;
import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskRules;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import frontier.engine.process.Pool;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.wire.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads set.yaml and the files that it names. It goes on past a bad task or instance, to list every problem at once. */
public final class SetReader {
    /** The seed of {@code random:} instances where there is no assignment to hold a secret one. */
    public static final long LOCAL_SEED = 0;

    private static final List<String> SET_KEYS = List.of("title", "heapMegabytes", "tasks");
    private static final List<String> TASK_KEYS = List.of("id", "kind", "points", "bonus");

    /** A task that is marked by hand has no instances, and cannot depend on other tasks. */
    private static final List<String> CODE_KEYS = List.of(
            "group",
            "after",
            "class",
            "instances",
            "scoring",
            "shares",
            "tiers",
            "base",
            "leaderboard",
            "loadedBytes",
            "cpuSeconds",
            "taskCpuSeconds");

    private static final int MOST_INSTANCES = 50_000;

    private final Catalog catalog;
    private final SetFiles files;
    private final Draws draws;
    private final Map<Domain<?>, Domain.Reader> readers = new HashMap<>();
    private final Set<String> problems = new LinkedHashSet<>();
    private final Set<String> taskIds = new HashSet<>();
    private final List<String> codeTaskIds = new ArrayList<>();
    private int instanceCount;

    private SetReader(Catalog catalog, SetFiles files, Draws draws) {
        this.catalog = catalog;
        this.files = files;
        this.draws = draws;
    }

    /**
     * Reads a set.
     *
     * @param secretSeed seeds the {@code random:} instances that have no {@code seed:}
     * @throws BadFileException with every problem found
     */
    public static ProblemSet read(Catalog catalog, SetFiles files, long secretSeed) {
        return read(catalog, files, new Draws(secretSeed, true));
    }

    /** The same for an assignment, which may be an older one. */
    public static ProblemSet read(Catalog catalog, SetFiles files, Draws draws) {
        return new SetReader(catalog, files, draws).set();
    }

    private ProblemSet set() {
        YamlFields fields = YamlValue.parse(SetFiles.MANIFEST, files.read(SetFiles.MANIFEST))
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
        List<String> known = new ArrayList<>(TASK_KEYS);
        known.addAll(CODE_KEYS);
        catalog.kinds().forEach(kind -> known.addAll(kind.keys()));
        YamlFields fields = value.fields("a task", known);
        TaskKind kind = fields.required("kind").oneOf(catalog.kinds(), TaskKind::key);
        boolean code = kind.isCode();
        fields.values().forEach((key, given) -> {
            if (!(TASK_KEYS.contains(key) || kind.keys().contains(key) || (code && CODE_KEYS.contains(key)))) {
                throw given.error("\"" + key + "\" does not apply to a " + kind.key() + " task.");
            }
        });
        String id = fields.required("id").matching("[A-Za-z0-9][\\w-]{0,39}", "up to 40 letters, digits, - and _");
        if (!taskIds.add(id)) {
            throw fields.required("id").error("another task has the id \"" + id + "\".");
        }
        List<String> earlier = List.copyOf(codeTaskIds);
        TaskRules rules = kind.read(fields, catalog);
        List<String> baselines = fields.each("baselines").stream()
                .map(name -> name.text().toLowerCase(Locale.ROOT))
                .toList();
        if (code) {
            codeTaskIds.add(id);
        }
        List<Instance> instances = code ? instances(fields, rules) : List.of();
        BiFunction<String, Long, @Nullable Long> allowance = (key, most) ->
                fields.optional(key).map(number -> number.whole(1, most)).orElse(null);
        String form = "a Java class's name without its package";
        return new Task(
                id,
                code ? fields.required("class").matching("[A-Za-z_]\\w{0,99}", form) : "",
                kind.key(),
                rules,
                baselines,
                fields.optional("ties").map(ties -> ties.oneOf(Ties.class)).orElse(Ties.DEEPER),
                ScoringReader.read(fields, rules, earlier),
                ScoringReader.shares(fields),
                new BudgetOverrides(
                        allowance.apply("steps", Budget.MOST_STEPS),
                        allowance.apply("prepareSteps", Budget.MOST_STEPS),
                        allowance.apply("estimateSteps", 1_000_000_000L),
                        allowance.apply("peakEstimateSteps", Budget.MOST_STEPS),
                        allowance.apply("loadedBytes", Long.valueOf(Integer.MAX_VALUE)),
                        allowance.apply("cpuSeconds", 1200L),
                        allowance.apply("taskCpuSeconds", 3600L)),
                fields.flag("leaderboard"),
                instances);
    }

    private List<Instance> instances(YamlFields task, TaskRules rules) {
        EntryContext context = new EntryContext(files, task, rules, new HashMap<>(), draws);
        List<Instance> instances = new ArrayList<>();
        for (YamlValue entry : task.required("instances").list()) {
            List<Instance> more = attempt(() -> entry(entry, context)).orElse(List.of());
            instanceCount += more.size();
            if (instanceCount > MOST_INSTANCES) {
                throw entry.error("a set may have at most " + Decimals.count(MOST_INSTANCES) + " instances.");
            }
            instances.addAll(more);
            Function<Instance, Optional<Class<?>>> api =
                    instance -> rules.api(instance.definition().rules());
            if (!more.isEmpty() && !api.apply(more.get(0)).equals(api.apply(instances.get(0)))) {
                throw entry.error("only a solver works on every domain. This task's instances must all be of one.");
            }
        }
        for (YamlValue name : task.each("baselines")) {
            for (Instance instance : instances) {
                Definition problem = instance.definition();
                name.oneOf(catalog.domainOf(problem).heuristics(problem, Effort.FULL));
            }
        }
        return instances;
    }

    private List<Instance> entry(YamlValue entry, EntryContext context) {
        List<Domain<?>> domains = catalog.domains().stream()
                .filter(domain -> context.rules().api(domain.rules()).isPresent())
                .toList();
        for (Domain<?> domain : domains) {
            if (entry.entries().containsKey(domain.key())) {
                return readers.computeIfAbsent(domain, Domain::reader).read(entry, context);
            }
        }
        List<String> known = new ArrayList<>();
        catalog.domains().forEach(domain -> known.addAll(domain.keys()));
        entry.fields("an instance", known);
        throw entry.error("an instance of this kind of task needs one of the keys "
                + domains.stream().map(Domain::key).collect(Collectors.joining(", ")) + ".");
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
