package frontier.engine.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.common.Sha256;
import frontier.runner.meter.ClassLookups;
import frontier.runner.meter.Resources;
import frontier.runner.meter.Services;
import frontier.wire.Program;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the part of a submission that can affect a task. */
final class Reach {
    /** The guard sends here every request for a class or a file by name. Any name can be put together at run time. */
    private static final Set<String> FINDERS =
            Set.of(ClassLookups.class.getName(), Resources.class.getName(), Services.class.getName());

    private final Program program;
    private final Map<String, Set<String>> names;
    private final IdentityHashMap<byte[], byte[]> digests = new IdentityHashMap<>();

    /** {@code names} are, by class, the classes that it names. */
    Reach(Program program, Map<String, Set<String>> names) {
        this.program = program;
        this.names = names;
    }

    Reached of(String entry, Class<?> api) {
        Set<String> reached = new HashSet<>(Set.of(entry));
        Deque<String> pending = new ArrayDeque<>(reached);
        while (!pending.isEmpty()) {
            for (String name : names.getOrDefault(pending.remove(), Set.of())) {
                if (reached.add(name)) {
                    pending.add(name);
                }
            }
        }
        SortedMap<String, byte[]> classes = new TreeMap<>(program.classes());
        SortedMap<String, byte[]> resources = new TreeMap<>();
        if (FINDERS.stream().anyMatch(reached::contains)) {
            resources.putAll(program.resources());
        } else {
            classes.keySet().retainAll(reached);
        }
        // A set's own domain runs between the estimates, and may change what they read.
        boolean pure = program.domain().isEmpty()
                && Stream.of(api.getMethods())
                        .filter(method -> method.getName().equals("estimate"))
                        .anyMatch(method -> Purity.holds(List.copyOf(classes.values()), entry, method));
        return new Reached(fingerprint(entry, classes, resources), pure);
    }

    private String fingerprint(String entry, SortedMap<String, byte[]> classes, SortedMap<String, byte[]> resources) {
        MessageDigest all = Sha256.create();
        for (SortedMap<String, byte[]> files : List.of(classes, resources)) {
            all.update(ByteBuffer.allocate(Integer.BYTES).putInt(files.size()).array());
            files.forEach((name, content) -> {
                all.update(Sha256.create().digest(name.getBytes(UTF_8)));
                all.update(digests.computeIfAbsent(content, Sha256.create()::digest));
            });
        }
        return HexFormat.of().formatHex(all.digest(entry.getBytes(UTF_8)));
    }
}
