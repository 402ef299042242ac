package frontier.engine.intake.guard;

import frontier.api.Solver;
import frontier.engine.process.JudgeFault;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The classes that a sandbox JVM has before any submission: this JDK's, and the student API. Thread-safe. */
public final class Platform {
    private static final String API = "frontier/api/";

    private final Map<String, ClassNode> known = new ConcurrentHashMap<>();

    /** Whether a submission may not have a class of this binary name. Its own copy is then ignored. */
    public boolean reserves(String binaryName) {
        String name = binaryName.replace('.', '/');
        return name.startsWith("java/")
                || name.startsWith("frontier/runner/")
                || find(name).isPresent();
    }

    Optional<ClassNode> find(String name) {
        return Optional.ofNullable(known.computeIfAbsent(name, Platform::load));
    }

    private static @Nullable ClassNode load(String name) {
        ClassLoader loader =
                name.startsWith(API) ? Solver.class.getClassLoader() : ClassLoader.getPlatformClassLoader();
        // Anything but a plain name could be read as a path or an address.
        if (!name.matches("[\\w$]++(/[\\w$]++)++")) {
            return null;
        }
        try (InputStream in = loader.getResourceAsStream(name + ".class")) {
            return in == null ? null : ClassBytes.read(in.readAllBytes(), ClassReader.SKIP_CODE);
        } catch (IOException e) {
            throw new JudgeFault("The JDK's " + name + " could not be read", e);
        }
    }
}
