package frontier.teaching.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.algorithms.bidirectional.BidirectionalRules;
import frontier.catalog.algorithms.depthfirst.DepthFirstRules;
import frontier.common.BadFileException;
import frontier.common.RefusedException;
import frontier.common.Text;
import frontier.common.UserInput;
import frontier.domains.pacman.PacmanDefinition;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.SetFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/**
 * Writes a whole set around bare maps, scenarios and layouts. It can be downloaded afterwards, and edited.
 *
 * @param files by name
 * @param algorithms the keys of some of the {@link #CHOICES}
 * @param albertaRules whether diagonals cost 1.5 and cut corners, rather than costing sqrt 2 and not
 * @param cases how many visible instances a map gets: spread over its scenario, or random where it has none
 * @param hidden how many hidden random instances each map or layout gets
 */
public record QuickSet(
        String title,
        Map<String, byte[]> files,
        List<String> algorithms,
        boolean albertaRules,
        PacmanDefinition.Goal goal,
        int cases,
        int hidden) {
    /** An algorithm that the form offers, the class that it asks for, and what the statement says to expand next. */
    public record Choice(Algorithm algorithm, String className, String order) {
        private String row() {
            String api = algorithm.isTwoWay() ? "TwoWaySolver" : "Solver";
            return "| `%s` | `%s` | %s | %s |\n"
                    .formatted(className, api, algorithm.title().replace("*", "\\*"), order);
        }
    }

    public static final List<Choice> CHOICES = List.of(
            new Choice(DepthFirstRules.DFS, "DepthFirst", "the state that was generated last"),
            new Choice(BestFirstRules.BFS, "BreadthFirst", "the state that was generated first"),
            new Choice(BestFirstRules.GREEDY, "Greedy", "the least *h*"),
            new Choice(BestFirstRules.UCS, "UniformCost", "the least *g*"),
            new Choice(BestFirstRules.ASTAR, "AStar", "the least *f* = *g* + *h*"),
            new Choice(BidirectionalRules.BIASTAR, "BiAStar", "the least *f* of either side"),
            new Choice(BidirectionalRules.MM, "MM", "the least max(*f*, 2*g*) of either side"));

    public SetFiles build() {
        List<Choice> chosen = algorithms.stream()
                .flatMap(key ->
                        CHOICES.stream().filter(choice -> choice.algorithm.key().equalsIgnoreCase(key)))
                .toList();
        if (chosen.isEmpty() || chosen.size() < algorithms.size()) {
            throw RefusedException.invalid("Choose at least one of the algorithms.");
        }
        if (goal != PacmanDefinition.Goal.POSITION
                && !named("lay").isEmpty()
                && chosen.stream().anyMatch(choice -> choice.algorithm.isTwoWay())) {
            throw RefusedException.invalid(
                    "Bi-A* and MM need one goal state, so Pacman's goal must be to reach (1, 1).");
        }
        SortedMap<String, byte[]> set = new TreeMap<>();
        files.forEach((name, bytes) ->
                set.put(name, Set.of("scen", "txt").contains(kind(name)) ? spread(name, bytes) : bytes));
        List<Map<String, Object>> instances = instances();
        List<Map<String, Object>> tasks = new ArrayList<>();
        for (Choice choice : chosen) {
            String key = choice.algorithm.key();
            Map<String, Object> task = map("id", key, "class", choice.className, "kind", "solver", "algorithm", key);
            tasks.add(with(task, "points", 1, "instances", instances));
            set.put("starter/" + choice.className + ".java", stub(choice).getBytes(UTF_8));
        }
        DumperOptions layout = new DumperOptions();
        layout.setWidth(Integer.MAX_VALUE);
        String yaml = new Yaml(layout).dump(map("title", UserInput.line("The title", title), "tasks", tasks));
        set.put(SetFiles.MANIFEST, yaml.getBytes(UTF_8));
        set.put("statement.md", statement(chosen).getBytes(UTF_8));
        return new SetFiles(set);
    }

    private List<Map<String, Object>> instances() {
        List<String> maps = named("map");
        Set<String> lists = new TreeSet<>(named("scen"));
        lists.addAll(named("txt"));
        List<Map<String, Object>> instances = new ArrayList<>();
        for (String name : maps) {
            Map<String, Object> grid =
                    map("grid", name, "diagonal", albertaRules ? 1.5 : "sqrt2", "cutCorners", albertaRules);
            List<String> own = lists.stream()
                    .filter(list -> maps.size() == 1 || list.startsWith(FilenameUtils.getBaseName(name) + "."))
                    .toList();
            own.forEach(lists::remove);
            own.forEach(list -> instances.add(with(grid, "cases", list)));
            if (own.isEmpty()) {
                instances.add(with(grid, "random", cases, "seed", 1));
            }
            addHidden(instances, grid);
        }
        for (String name : named("lay")) {
            Map<String, Object> maze = map("pacman", name, "goal", goal.name().toLowerCase(Locale.ROOT));
            instances.add(maze);
            addHidden(instances, maze);
        }
        if (!lists.isEmpty()) {
            throw new BadFileException(
                    lists.iterator().next(),
                    "its map is missing. Choose the .map file along with it"
                            + (maps.size() > 1 ? ", and name each list of cases after its map." : "."));
        }
        return instances;
    }

    private void addHidden(List<Map<String, Object>> instances, Map<String, Object> problem) {
        if (hidden > 0) {
            instances.add(with(problem, "random", hidden, "hidden", true));
        }
    }

    private List<String> named(String kind) {
        return files.keySet().stream()
                .filter(name -> kind(name).equals(kind))
                .sorted()
                .toList();
    }

    private static String kind(String name) {
        String kind = StringUtils.substringAfterLast(name, '.').toLowerCase(Locale.ROOT);
        if (!Set.of("map", "scen", "txt", "lay").contains(kind)) {
            throw new BadFileException(name, "this form takes .map and .lay files, and cases as .scen or .txt.");
        }
        return kind;
    }

    /** Published scenarios have thousands of rows, easiest first. Rows are blanked, so that messages keep their line numbers. */
    private byte[] spread(String name, byte[] scenario) {
        String[] lines = Text.decode(name, scenario).lines().toArray(String[]::new);
        int[] rows = IntStream.range(0, lines.length)
                .filter(i -> lines[i].strip().matches("\\d.*"))
                .toArray();
        for (int i = 0; i < rows.length; i++) {
            if ((i + 1L) * cases / rows.length == (long) i * cases / rows.length) {
                lines[rows[i]] = "";
            }
        }
        return (String.join("\n", lines) + "\n").getBytes(UTF_8);
    }

    private static String statement(List<Choice> chosen) {
        return """
                Write each search below as a **graph search**. Your code is handed a `Problem`, and never sees the map. \
                Each call of `successors` or `predecessors` is one expansion. Break ties as you like.

                | Class | Implements | Algorithm | Expand next |
                |---|---|---|---|
                %s
                Return `Answer.path(states)`, from the start to the goal with both included. Return `Answer.none()` if \
                there is no path. The start may be the goal, and the path is then that one state.
                """.formatted(chosen.stream().map(Choice::row).collect(Collectors.joining()));
    }

    private static String stub(Choice choice) {
        boolean twoWay = choice.algorithm.isTwoWay();
        return """
                import frontier.api.*;

                public class %s implements %2$sSolver {
                    @Override
                    public <S> Answer<S> solve(%2$sProblem<S> problem, Heuristic<S> toGoal%3$s) {
                        return Answer.none();
                    }
                }
                """.formatted(choice.className, twoWay ? "TwoWay" : "", twoWay ? ", Heuristic<S> toStart" : "");
    }

    private static Map<String, Object> map(Object... keysAndValues) {
        return with(Map.of(), keysAndValues);
    }

    private static Map<String, Object> with(Map<String, Object> base, Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>(base);
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }
}
