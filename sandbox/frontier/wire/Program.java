package frontier.wire;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A submission, ready to load.
 *
 * @param classes class files by binary name, such as {@code search.AStar$Node}
 * @param resources its other files, by path
 * @param domain the names of those classes that are the set's own domain, and not the student's
 */
public record Program(Map<String, byte[]> classes, Map<String, byte[]> resources, Set<String> domain) {
    public Program(Map<String, byte[]> classes, Map<String, byte[]> resources) {
        this(classes, resources, Set.of());
    }

    void write(DataOutputStream out) throws IOException {
        NamedFiles.write(classes, out);
        NamedFiles.write(resources, out);
        out.writeInt(domain.size());
        for (String name : domain) {
            out.writeUTF(name);
        }
    }

    static Program read(DataInputStream in) throws IOException {
        Program program = new Program(NamedFiles.read(in), NamedFiles.read(in), new HashSet<>());
        for (int left = in.readInt(); left > 0; left--) {
            program.domain.add(in.readUTF());
        }
        return program;
    }

    /**
     * The file that would have this name in a built jar. A zipped project keeps it under some folder, and perhaps keeps
     * a stale copy in its build folder too.
     */
    public Optional<byte[]> resource(String name) {
        return resources.keySet().stream()
                .filter(path -> path.equals(name) || path.endsWith("/" + name))
                .min(Comparator.comparing((String path) -> !path.equals(name))
                        .thenComparing(path -> !("/" + path).contains("/src/"))
                        .thenComparingInt(String::length)
                        .thenComparing(Comparator.naturalOrder()))
                .map(resources::get);
    }
}
