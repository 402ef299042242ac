package frontier.engine.problemset;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Reads what kind a task is, and knows which keys each kind may have. */
final class KindReader {
    private static final List<String> CODE_KEYS = List.of(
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
    private static final Map<String, List<String>> OWN_KEYS = Map.of(
            "solver", List.of("algorithm", "heuristic", "sides", "reopening", "weight", "ties", "steps"),
            "heuristic", List.of("require", "bound", "equals", "baselines", "ties", "prepareSteps", "estimateSteps"),
            "formulation", List.of("steps"),
            "planner", List.of("steps"));
    private static final List<String> WRITTEN_KEYS = List.of("id", "kind", "points", "bonus");
    private static final List<String> KINDS = List.of("solver", "heuristic", "formulation", "planner", "written");

    private KindReader() {}

    /** A task's keys, checked first against those of any kind and then against those of its own. */
    static YamlFields fields(YamlValue task) {
        List<String> common = Stream.concat(Stream.of("id", "kind"), ScoringReader.KEYS.stream())
                .toList();
        YamlFields fields = task.fields(
                "a task",
                Stream.of(
                                common,
                                CODE_KEYS,
                                KINDS.stream()
                                        .flatMap(kind -> OWN_KEYS.getOrDefault(kind, List.of()).stream())
                                        .toList())
                        .flatMap(List::stream)
                        .toList());
        String kind = fields.required("kind").oneOf(KINDS);
        List<String> own = OWN_KEYS.get(kind);
        fields.values().forEach((key, value) -> {
            // A written task is marked apart from the code, so it cannot depend on other tasks.
            boolean applies = own == null
                    ? WRITTEN_KEYS.contains(key)
                    : common.contains(key) || own.contains(key) || CODE_KEYS.contains(key);
            if (!applies) {
                throw value.error("\"" + key + "\" does not apply to a " + kind + " task.");
            }
        });
        return fields;
    }

    static Kind read(YamlFields task) {
        return switch (task.required("kind").oneOf(KINDS)) {
            case "solver" -> search(task);
            case "heuristic" -> estimator(task);
            case "formulation" -> new Kind.Formulation();
            case "planner" -> new Kind.Planner();
            default -> new Kind.Written();
        };
    }

    private static Kind search(YamlFields task) {
        Algorithm algorithm = task.required("algorithm").oneOf(Algorithm.class);
        if (algorithm != Algorithm.WASTAR && task.optional("weight").isPresent()) {
            throw task.required("weight").error("\"weight\" goes only with \"algorithm: wastar\".");
        }
        return new Kind.Search(
                algorithm,
                task.optional("sides")
                        .map(sides -> sides.oneOf(List.of("least", "any")).equals("any"))
                        .orElse(false),
                task.flag("reopening"),
                algorithm == Algorithm.WASTAR ? task.required("weight").number(1, 1000) : 1);
    }

    private static Kind estimator(YamlFields task) {
        Kind.Requirement require = task.optional("require")
                .map(value -> value.oneOf(Kind.Requirement.class))
                .orElse(Kind.Requirement.CONSISTENT);
        if (require != Kind.Requirement.NONE && task.optional("bound").isPresent()) {
            throw task.required("bound")
                    .error("\"bound\" goes only with \"require: none\". Other heuristics find the cheapest path.");
        }
        return new Kind.Estimator(
                require,
                task.optional("bound").map(bound -> bound.number(1, 1000)).orElse(Double.POSITIVE_INFINITY),
                task.optional("equals").map(YamlValue::text).orElse(""),
                task.optional("baselines").stream()
                        .flatMap(names -> names.oneOrMore().stream())
                        .map(name -> name.text().toLowerCase(Locale.ROOT))
                        .toList());
    }

    /** The keys that can begin an entry under a kind's {@code instances}. */
    static List<String> domains(Kind kind) {
        if (kind instanceof Kind.Search) {
            return List.of("grid", "graph", "pacman", "puzzle");
        }
        if (kind instanceof Kind.Estimator) {
            return List.of("grid", "pacman", "puzzle");
        }
        return kind instanceof Kind.Formulation ? List.of("pacman", "puzzle") : List.of("pacman");
    }
}
