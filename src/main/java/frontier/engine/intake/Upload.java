package frontier.engine.intake;

import frontier.common.BadFileException;
import frontier.common.Unpacker;
import frontier.common.Zips;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * What a student handed in, sorted by kind of file and with archives inside it opened. Each map is by path; the path of
 * a file from an inner archive is that archive's path, {@code !/}, and its path there.
 */
public record Upload(
        SortedMap<String, byte[]> sources, SortedMap<String, byte[]> classes, SortedMap<String, byte[]> resources) {
    /** A zip that holds a jar that holds a library is 3. */
    public static final int MOST_NESTING = 3;

    /** The name of the zip that several loose files are kept as. */
    public static final String BUNDLE_NAME = "files.zip";

    static final String NESTED = "!/";

    /** Tests, classes for other Java versions, and tools that come with a project. */
    private static final Pattern UNWANTED = Pattern.compile(
            "(^|/)(src/test/(java|resources)/|test-classes/|out/test/|classes/java/test/|META-INF/versions/|gradle/wrapper/)"
                    + "|(^|/)(module|package)-info\\.(java|class)$|-(javadoc|tests)\\.jar$");

    private static final Map<String, String> OTHER_LANGUAGES =
            Map.of("py", "Python", "ipynb", "Python", "cpp", "C++", "c", "C", "js", "JavaScript", "cs", "C#");

    /** Reads a jar, a zip, a source file or a folder. */
    public static Upload read(Path path) {
        if (!Files.isDirectory(path)) {
            return of(FilenameUtils.getName(path.toString()), Unpacker.readFile(path));
        }
        Unpacker unpacker = unpacker();
        return sorted(path.toString(), unpacker.folder(path), unpacker);
    }

    /** Reads a jar, a zip or a source file. */
    public static Upload of(String name, byte[] bytes) {
        Unpacker unpacker = unpacker();
        String kind = extension(name);
        boolean loose = kind.equals("java") || kind.equals("class") || OTHER_LANGUAGES.containsKey(kind);
        boolean plain = loose && bytes.length > 0 && !Unpacker.isZip(bytes);
        return sorted(name, plain ? Map.of(name, bytes) : unpacker.zip(name, bytes), unpacker);
    }

    /** Packs files that were chosen together. Each gets a folder, since two may have the same name. */
    public static byte[] bundle(List<Map.Entry<String, byte[]>> files) {
        Map<String, byte[]> entries = new HashMap<>();
        files.forEach(file -> entries.put((entries.size() + 1) + "/" + file.getKey(), file.getValue()));
        return Zips.pack(entries);
    }

    /** Reads one path as {@link #read(Path)} does, or several files as one upload. */
    public static Upload read(List<Path> paths) {
        if (paths.size() == 1) {
            return read(paths.get(0));
        }
        return of(
                BUNDLE_NAME,
                bundle(paths.stream()
                        .map(path -> Map.entry(FilenameUtils.getName(path.toString()), Unpacker.readFile(path)))
                        .toList()));
    }

    private static Unpacker unpacker() {
        return new Unpacker(path -> !UNWANTED.matcher(path).find());
    }

    private static Upload sorted(String name, Map<String, byte[]> files, Unpacker unpacker) {
        Upload upload = new Upload(new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
        List<BadFileException> unreadable = new ArrayList<>();
        upload.addAll(name, "", files, unpacker, unreadable);
        if (upload.sources.isEmpty() && upload.classes.isEmpty()) {
            throw unreadable.isEmpty() ? new BadFileException(name, upload.whyNoCode()) : unreadable.get(0);
        }
        return upload;
    }

    private void addAll(
            String name,
            String prefix,
            Map<String, byte[]> files,
            Unpacker unpacker,
            List<BadFileException> unreadable) {
        files.forEach((inner, bytes) -> {
            String path = prefix + inner;
            switch (extension(inner)) {
                case "java" -> sources.put(path, bytes);
                case "class" -> classes.put(path, bytes);
                case "jar", "zip" -> {
                    if (depth(path) + 1 >= MOST_NESTING) {
                        throw new BadFileException(
                                name,
                                "archives are nested more than " + MOST_NESTING + " deep, at " + path
                                        + ". Upload the jar itself.");
                    }
                    // A project often holds some stray archive that has nothing to do with its code.
                    var inside = unpacker.zipOrNothing(path + " in " + name, bytes, unreadable::add);
                    addAll(name, path + NESTED, inside, unpacker, unreadable);
                }
                default -> resources.put(path, bytes);
            }
        });
    }

    /** How many inner archives a path passes through. */
    static int depth(String path) {
        return StringUtils.countMatches(path, NESTED);
    }

    private String whyNoCode() {
        String fix = " Upload your .java files, or a jar or zip that holds them.";
        return resources.keySet().stream()
                .filter(path -> OTHER_LANGUAGES.containsKey(extension(path)))
                .findFirst()
                .map(path ->
                        "the code is " + OTHER_LANGUAGES.get(extension(path)) + ", but solvers are written in Java.")
                .orElse("there is no .java or .class file in it.")
                .concat(fix);
    }

    private static String extension(String path) {
        return StringUtils.substringAfterLast(path, '.').toLowerCase(Locale.ROOT);
    }
}
