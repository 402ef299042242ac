package frontier.teaching.publishing.quick;

import frontier.catalog.domains.grid.CasesFile;
import frontier.common.BadFileException;
import frontier.common.MistakeList;
import frontier.engine.problemset.SetFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Sorts bare files into maps, meshes, mazes and graphs, each with the files that go with it. */
final class BareFiles {
    /** {@code cases} are the lists of its starts and goals. */
    record Source(String name, FileKind kind, List<String> cases, List<String> coordinates) {
        boolean isGraph() {
            return kind == FileKind.DIMACS_ARCS || kind == FileKind.CSV_EDGES;
        }
    }

    private final SortedMap<String, byte[]> files;
    private final MistakeList mistakes;
    private final Map<String, FileKind> kinds = new LinkedHashMap<>();
    private final List<Source> sources = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    BareFiles(SortedMap<String, byte[]> files, MistakeList mistakes) {
        this.files = files;
        this.mistakes = mistakes;
        boolean maps = files.keySet().stream()
                .anyMatch(name -> lower(name).endsWith(".map") || lower(name).endsWith(".mesh"));
        files.forEach((name, content) ->
                mistakes.attempt(() -> FileKind.of(name, content, maps)).ifPresent(kind -> kinds.put(name, kind)));
        named(FileKind.MAP, FileKind.MESH, FileKind.MAZE, FileKind.DIMACS_ARCS, FileKind.CSV_EDGES)
                .forEach(file ->
                        sources.add(new Source(file.getKey(), file.getValue(), new ArrayList<>(), new ArrayList<>())));
        pairWithMaps();
        pairWithGraphs();
    }

    List<Source> sources() {
        return sources;
    }

    /** Each guess that was made, so that the author can see a wrong one. */
    List<String> notes() {
        return notes;
    }

    private Stream<Map.Entry<String, FileKind>> named(FileKind... wanted) {
        return kinds.entrySet().stream().filter(file -> List.of(wanted).contains(file.getValue()));
    }

    private void pairWithMaps() {
        List<Source> maps = sources.stream().filter(one -> one.kind.hasPlaces()).toList();
        Map<String, Set<String>> lists = new LinkedHashMap<>();
        named(FileKind.MAP_CASES)
                .forEach(file -> mistakes.attempt(() -> new SetFiles(files).read(file.getKey()))
                        .ifPresent(text -> lists.put(file.getKey(), CasesFile.mapsNamed(file.getKey(), text))));
        // A map that no scenario names may have been renamed since its scenario was written.
        List<Source> unnamed = maps.stream()
                .filter(map -> lists.values().stream().flatMap(Set::stream).noneMatch(name -> isCalled(map, name)))
                .toList();
        lists.forEach((list, names) -> mistakes.attempt(() -> names.isEmpty()
                        ? byFileName(list, maps).orElseThrow(() -> unpaired(list, "map", maps))
                        : byRows(list, names, maps, unnamed))
                .ifPresent(map -> map.cases.add(list)));
    }

    private Source byRows(String list, Set<String> names, List<Source> maps, List<Source> unnamed) {
        String name = names.iterator().next();
        if (names.size() > 1) {
            throw new BadFileException(
                    list,
                    "its rows are for several maps (" + StringUtils.abbreviate(String.join(", ", names), 200)
                            + "). Split it into a scenario for each.");
        }
        Optional<Source> named =
                maps.stream().filter(map -> isCalled(map, name)).findFirst();
        if (named.isPresent()) {
            return named.get();
        }
        Source guess = (maps.size() == 1 ? unnamed.stream().findFirst() : byPrefix(list, unnamed))
                .orElseThrow(() -> new BadFileException(
                        list, "its rows are for the map " + BadFileException.quote(name) + ". Add that file."));
        notes.add(list + ": its rows name the map " + BadFileException.quote(name) + ", and " + guess.name
                + " is used for that.");
        return guess;
    }

    private static boolean isCalled(Source map, String name) {
        return map.name.equalsIgnoreCase(name) || map.name.equalsIgnoreCase(name + ".map");
    }

    private void pairWithGraphs() {
        List<Source> graphs = sources.stream().filter(Source::isGraph).toList();
        named(FileKind.COORDINATES, FileKind.GRAPH_CASES)
                .forEach(file -> mistakes.attempt(() -> byFileName(file.getKey(), graphs)
                                .orElseThrow(() -> unpaired(file.getKey(), "graph", graphs)))
                        .ifPresent(graph -> (file.getValue() == FileKind.COORDINATES ? graph.coordinates : graph.cases)
                                .add(file.getKey())));
        for (Source graph : graphs) {
            if (graph.coordinates.size() > 1) {
                mistakes.add(new BadFileException(
                        graph.name,
                        "it can have one file of coordinates, not " + String.join(" and ", graph.coordinates) + "."));
            }
            notes.add(graph.name + " is read as a graph, with "
                    + (graph.coordinates.isEmpty()
                            ? "no coordinates, so that its heuristic is zero,"
                            : "its coordinates from " + graph.coordinates.get(0))
                    + " and "
                    + (graph.cases.isEmpty()
                            ? "random cases."
                            : "its cases from " + String.join(", ", graph.cases) + "."));
        }
    }

    private static Optional<Source> byFileName(String name, List<Source> candidates) {
        return candidates.size() == 1 ? Optional.of(candidates.get(0)) : byPrefix(name, candidates);
    }

    /** The source whose name begins a file's, up to the end of a word. Of several, the one with the longest name. */
    private static Optional<Source> byPrefix(String name, List<Source> candidates) {
        return candidates.stream()
                .filter(source -> lower(name).matches(Pattern.quote(stem(source)) + "[^\\p{L}\\d].*"))
                .max(Comparator.comparingInt(source -> stem(source).length()));
    }

    /** Its name without the extension, or a last word that only says what it is. */
    private static String stem(Source source) {
        return StringUtils.substringBeforeLast(lower(FileKind.unzipped(source.name)), ".")
                .replaceFirst("[-_. ](edges|arcs)$", "");
    }

    private static BadFileException unpaired(String name, String owner, List<Source> candidates) {
        return new BadFileException(
                name,
                candidates.isEmpty()
                        ? "its " + owner + " is missing. Add that file."
                        : "its name does not say which " + owner + " it is for. Begin it with the " + owner
                                + "'s name, as in \"" + stem(candidates.get(0)) + "-" + name + "\".");
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
