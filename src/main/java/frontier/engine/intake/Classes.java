package frontier.engine.intake;

import frontier.compiler.Compilation;
import frontier.engine.intake.guard.ClassFile;
import frontier.engine.intake.guard.Platform;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** A submission's classes, with what is known about those that it should have had. */
final class Classes {
    private final Platform platform;
    private final Map<String, ClassFile> byName = new TreeMap<>();
    private final Map<String, String> broken = new TreeMap<>();
    private final Set<String> fromSource = new HashSet<>();

    /** Takes the upload's class files. The outermost copy of a class wins; two equally far out must be the same. */
    Classes(Map<String, byte[]> files, Platform platform) {
        this.platform = platform;
        files.entrySet().stream()
                .sorted(Comparator.comparing(file -> Upload.depth(file.getKey())))
                .forEach(file -> add(file.getKey(), file.getValue()));
    }

    private void add(String path, byte[] bytes) {
        ClassFile added = ClassFile.parse(path, bytes).orElse(null);
        if (added == null) {
            String name = StringUtils.substringBeforeLast(path, ".").replace('/', '.');
            broken.put(name, path + " is damaged or cut short, and is not a class file. Compile it again.");
        } else if (!platform.reserves(added.name())) {
            ClassFile first = byName.putIfAbsent(added.name(), added);
            if (first != null
                    && Upload.depth(first.origin()) == Upload.depth(path)
                    && !Arrays.equals(first.bytes(), added.bytes())) {
                broken.put(
                        added.name(),
                        "There are two different builds of " + added.name() + ": " + first.origin() + " and " + path
                                + ". Remove the old one, or upload the sources.");
            }
        }
    }

    /** Puts what the sources gave in place of any stale classes of the same names. */
    void replaceWith(Compilation compilation) {
        fromSource.addAll(compilation.classes().keySet());
        fromSource.addAll(compilation.broken().keySet());
        byName.keySet().removeAll(fromSource);
        broken.keySet().removeAll(fromSource);
        compilation.classes().forEach(this::add);
        broken.putAll(compilation.broken());
    }

    /** Puts a set's own classes in place of any of the same names. Returns those that the student's sources declared. */
    List<String> yieldTo(Map<String, byte[]> domain) {
        List<String> clashes = domain.keySet().stream()
                .filter(name -> fromSource.contains(name) && !name.contains("$"))
                .toList();
        byName.keySet().removeAll(domain.keySet());
        broken.keySet().removeAll(domain.keySet());
        domain.forEach(this::add);
        return clashes;
    }

    Map<String, byte[]> bytes() {
        Map<String, byte[]> bytes = new TreeMap<>();
        byName.forEach((name, file) -> bytes.put(name, file.bytes()));
        return bytes;
    }

    Collection<ClassFile> all() {
        return byName.values();
    }

    /** Why each class that could not be compiled or read is missing, by binary name. */
    Map<String, String> broken() {
        return broken;
    }

    boolean isFromSource(String name) {
        return fromSource.contains(name);
    }

    boolean implementsApi(ClassFile type, Class<?> api) {
        Set<String> seen = new HashSet<>();
        Deque<ClassFile> pending = new ArrayDeque<>(List.of(type));
        while (!pending.isEmpty()) {
            pending.remove()
                    .supertypes()
                    .filter(seen::add)
                    .map(byName::get)
                    .filter(Objects::nonNull)
                    .forEach(pending::add);
        }
        return seen.contains(api.getName());
    }
}
