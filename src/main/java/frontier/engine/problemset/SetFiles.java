package frontier.engine.problemset;

import static java.util.Objects.requireNonNull;

import frontier.common.BadFileException;
import frontier.common.Spelling;
import frontier.common.Text;
import frontier.common.Unpacker;
import frontier.engine.process.ChildJvms;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** The files of a problem set, by their paths from the folder that holds set.yaml. */
public record SetFiles(SortedMap<String, byte[]> byPath) {
    public static final String MANIFEST = "set.yaml";
    public static final String STATEMENT = "statement.md";

    /** Reads a set's folder or zip. The path of its set.yaml stands for the folder. */
    public static SetFiles read(Path path) {
        if (path.endsWith(MANIFEST) && Files.isRegularFile(path)) {
            return read(requireNonNull(path.toAbsolutePath().getParent()));
        }
        return Files.isDirectory(path)
                ? rooted(path.toString(), new Unpacker(any -> true).folder(path))
                : unzip(path.toString(), Unpacker.readFile(path));
    }

    public static SetFiles unzip(String name, byte[] zip) {
        return rooted(name, new Unpacker(any -> true).zip(name, zip));
    }

    /** The sets that come with Frontier, by name. */
    public static SortedMap<String, SetFiles> bundled() {
        SortedMap<String, byte[]> all = new Unpacker(any -> true).zip("problems", ChildJvms.embedded("problems.zip"));
        SortedMap<String, SetFiles> sets = new TreeMap<>();
        roots(all).forEach(root -> sets.put(StringUtils.chop(root), new SetFiles(under(root, all))));
        return sets;
    }

    /** People zip the folder as often as its contents. */
    private static SetFiles rooted(String name, SortedMap<String, byte[]> files) {
        List<String> roots = files.containsKey(MANIFEST) ? List.of("") : roots(files);
        if (roots.size() != 1) {
            throw new BadFileException(
                    name,
                    roots.isEmpty()
                            ? "there is no " + MANIFEST + " in it, so it is not a problem set."
                            : "it holds several problem sets (" + String.join(", ", roots) + "). Choose one.");
        }
        return new SetFiles(under(roots.get(0), files));
    }

    private static List<String> roots(SortedMap<String, byte[]> files) {
        return files.keySet().stream()
                .filter(path -> path.endsWith("/" + MANIFEST))
                .map(path -> path.substring(0, path.length() - MANIFEST.length()))
                .toList();
    }

    private static SortedMap<String, byte[]> under(String root, SortedMap<String, byte[]> files) {
        SortedMap<String, byte[]> inside = new TreeMap<>();
        files.subMap(root, root + Character.MAX_VALUE)
                .forEach((path, bytes) -> inside.put(path.substring(root.length()), bytes));
        return inside;
    }

    /** The files in a folder, given with its final slash, by their paths from there. */
    public SortedMap<String, byte[]> under(String folder) {
        return under(folder, byPath);
    }

    public Optional<String> text(String path) {
        return Optional.ofNullable(byPath.get(path)).map(bytes -> Text.decode(path, bytes));
    }

    /** The text of a file that has been {@linkplain #resolve resolved}. */
    public String read(String path) {
        return text(path).orElseThrow();
    }
    /** The path of the file that a value of set.yaml names. */
    public String resolve(YamlValue name) {
        String path = name.text().replace('\\', '/').replaceFirst("^\\./", "");
        if (!byPath.containsKey(path)) {
            List<String> elsewhere = byPath.keySet().stream()
                    .filter(other -> lastPart(other).equalsIgnoreCase(lastPart(path)))
                    .toList();
            throw name.error("the set has no file " + BadFileException.quote(path) + "."
                    + (elsewhere.isEmpty()
                            ? Spelling.suggest(path, byPath.keySet())
                            : " Did you mean \"" + elsewhere.get(0) + "\"?"));
        }
        return path;
    }

    private static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
