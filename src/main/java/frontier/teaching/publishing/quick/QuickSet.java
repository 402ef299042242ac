package frontier.teaching.publishing.quick;

import static frontier.common.Decimals.count;
import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.api.Cell;
import frontier.catalog.domains.grid.CasesFile;
import frontier.catalog.domains.mesh.MeshCases;
import frontier.catalog.domains.pacman.LayoutFile;
import frontier.common.BadFileException;
import frontier.common.MistakeList;
import frontier.common.RefusedException;
import frontier.common.Text;
import frontier.domains.pacman.Layout;
import frontier.domains.pacman.PacmanDefinition;
import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.YamlValue;
import frontier.engine.problemset.reader.SetReader;
import frontier.teaching.publishing.quick.BareFiles.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** Writes a whole set around bare maps, meshes, mazes and graphs. It can be downloaded afterwards, and edited. */
public final class QuickSet {
    /** How many visible cases are drawn where there is no list, unless the author says. */
    public static final int USUAL_RANDOM = 30;

    private static final String SAMPLES = "samples/";

    private final Choices choices;
    private final SortedMap<String, byte[]> set;
    private final List<QuickTask> tasks;
    private final List<Source> sources;
    private final List<String> notes;

    /** By maze, where it is not the usual cell. */
    private final Map<String, List<Integer>> targets = new HashMap<>();

    private QuickSet(Choices choices, SortedMap<String, byte[]> files) {
        this.choices = choices;
        set = new TreeMap<>(files);
        tasks = QuickTask.ALL.stream()
                .filter(task -> choices.algorithms().contains(task.algorithm().key()))
                .toList();
        if (tasks.isEmpty() || tasks.size() < choices.algorithms().size()) {
            throw RefusedException.invalid("Choose at least one of the algorithms.");
        }
        if (files.isEmpty()) {
            throw RefusedException.invalid("Choose at least one map, maze or graph.");
        }
        MistakeList mistakes = new MistakeList();
        BareFiles bare = new BareFiles(files, mistakes);
        sources = bare.sources();
        notes = new ArrayList<>(bare.notes());
        sources.forEach(source -> mistakes.attempt(() -> fitting(source)));
        mistakes.throwIfAny();
    }

    /** {@code files} are by name. */
    public static SetFiles build(Choices choices, SortedMap<String, byte[]> files) {
        QuickSet quick = new QuickSet(choices, files);
        quick.write();
        SavedForm.addTo(quick.set, choices, List.copyOf(files.keySet()), quick.notes);
        return new SetFiles(quick.set);
    }

    private Source fitting(Source source) {
        if (source.kind() == FileKind.CSV_EDGES && choices.undirected() == null) {
            throw new BadFileException(
                    source.name(), "say whether its edges go both ways, under \"Edges of a CSV graph\".");
        }
        if (source.kind() == FileKind.MAZE) {
            if (choices.goal() != PacmanDefinition.Goal.POSITION
                    && tasks.stream().anyMatch(task -> task.algorithm().isTwoWay())) {
                throw RefusedException.invalid(
                        "Bi-A* and MM need one goal state, so Pacman's goal must be to reach (1, 1).");
            }
            aim(source.name(), LayoutFile.read(source.name(), text(source.name())));
        }
        return source;
    }

    private void aim(String name, Layout maze) {
        if (maze.targets().isEmpty()) {
            if (choices.goal() == PacmanDefinition.Goal.FOOD) {
                notes.add(name + " has no dots, so there is nothing for Pacman to eat. Is that meant?");
            }
        } else if (choices.goal() == PacmanDefinition.Goal.POSITION && maze.isWall(new Cell(1, 1))) {
            int first = maze.targets().get(0);
            Cell dot = new Cell(first % maze.width(), first / maze.width());
            targets.put(name, List.of(dot.x(), dot.y()));
            notes.add(name + " has a wall at (1, 1), so Pacman's goal there is the leftmost dot, at " + dot + ".");
        }
    }

    private void write() {
        Map<String, String> samples = sample();
        List<Map<String, Object>> instances = new ArrayList<>();
        for (Source source : sources) {
            Map<String, Object> entry = entry(source);
            source.cases().forEach(list -> instances.add(with(entry, "cases", samples.getOrDefault(list, list))));
            if (source.cases().isEmpty()) {
                instances.add(source.kind() == FileKind.MAZE ? entry : with(entry, "random", random(), "seed", 1));
            }
            if (choices.hidden() > 0) {
                instances.add(with(entry, "random", choices.hidden(), "hidden", true));
            }
        }
        List<Map<String, Object>> written = new ArrayList<>();
        for (QuickTask task : tasks) {
            String key = task.algorithm().key();
            Map<String, Object> keys = map("id", key, "class", task.className(), "kind", "solver", "algorithm", key);
            written.add(with(keys, "points", 1, "instances", instances));
            put("starter/" + task.className() + ".java", task.stub());
        }
        DumperOptions layout = new DumperOptions();
        layout.setWidth(Integer.MAX_VALUE);
        put(SetFiles.MANIFEST, new Yaml(layout).dump(map("title", choices.title(), "tasks", written)));
        put(SetFiles.STATEMENT, new QuickStatement(choices, tasks, sources, !targets.isEmpty()).markdown());
    }

    private Map<String, Object> entry(Source source) {
        Map<String, Object> entry = new LinkedHashMap<>();
        if (source.kind() == FileKind.MAP) {
            entry.put("grid", source.name());
            entry.putAll(choices.moves().keys());
        } else if (source.kind() == FileKind.MESH) {
            entry.put("mesh", source.name());
        } else if (source.kind() == FileKind.MAZE) {
            entry.putAll(map("pacman", source.name(), "goal", YamlValue.word(choices.goal())));
            entry.compute("target", (key, none) -> targets.get(source.name()));
        } else {
            entry.put("graph", source.name());
            source.coordinates().forEach(file -> entry.put("coordinates", file));
            if (source.kind() == FileKind.CSV_EDGES) {
                entry.put("undirected", Boolean.TRUE.equals(choices.undirected()));
            }
        }
        return entry;
    }

    private int random() {
        return Math.min(Objects.requireNonNullElse(choices.cases(), USUAL_RANDOM), EntryContext.MOST_RANDOM);
    }

    /** Writes a sample of each map's list that is too long, and returns their paths by the lists'. */
    private Map<String, String> sample() {
        Map<String, List<Text.Line>> lists = new LinkedHashMap<>();
        sources.stream()
                .filter(source -> source.kind().hasPlaces())
                .forEach(source -> source.cases()
                        .forEach(list -> lists.put(
                                list,
                                source.kind() == FileKind.MESH
                                        ? MeshCases.caseLines(list, text(list))
                                        : CasesFile.caseLines(list, text(list)))));
        int asked = Objects.requireNonNullElse(choices.cases(), SetReader.MOST_INSTANCES);
        int most = mostThatFit(asked, lists.values().stream().map(List::size).toList());
        Map<String, String> samples = new LinkedHashMap<>();
        lists.forEach((list, rows) -> {
            if (rows.size() > most) {
                samples.put(list, SAMPLES + list);
                put(SAMPLES + list, spread(text(list), rows, most));
                notes.add(
                        list + ": " + count(most) + " of its " + count(rows.size()) + " cases are used, evenly spread, "
                                + (most == asked
                                        ? "as you asked."
                                        : "since a set may have " + count(SetReader.MOST_INSTANCES)
                                                + " instances in all its tasks."));
            }
        });
        return samples;
    }

    private int mostThatFit(int asked, List<Integer> lengths) {
        long room = SetReader.MOST_INSTANCES / tasks.size()
                - sources.stream()
                        .mapToLong(source -> choices.hidden() + (source.cases().isEmpty() ? random() : 0))
                        .sum();
        int most = asked;
        while (most > 1 && total(lengths, most) > room) {
            most--;
        }
        return most;
    }

    private static long total(List<Integer> lengths, int most) {
        return lengths.stream().mapToLong(length -> Math.min(length, most)).sum();
    }

    /** Published scenarios have their easiest rows first. The others are blanked, so that a row keeps its line's number. */
    private static String spread(String text, List<Text.Line> rows, int kept) {
        String[] lines = text.lines().toArray(String[]::new);
        for (int i = 0; i < rows.size(); i++) {
            if ((i + 1L) * kept / rows.size() == (long) i * kept / rows.size()) {
                lines[rows.get(i).number() - 1] = "";
            }
        }
        return String.join("\n", lines) + "\n";
    }

    private String text(String name) {
        return new SetFiles(set).read(name);
    }

    private void put(String path, String text) {
        set.put(path, text.getBytes(UTF_8));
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
