package frontier.testing;

import frontier.engine.problemset.SetFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;

/** Sets that bring a domain of their own. */
public final class OwnDomains {
    public static final Path SOKOBAN = Path.of("problems", "sokoban");

    private OwnDomains() {}

    /** The source of one of the tests' domains. */
    public static String source(String name) {
        return Uncheck.get(() -> Files.readString(Path.of("src/test/resources/domains", name + ".java")));
    }

    /** A set with one of the tests' domains, and the given items under {@code tasks}. */
    public static SetFiles set(String name, String tasks) {
        return Sets.files("{title: T, tasks: [" + tasks + "]}", Map.of("domain/" + name + ".java", source(name)));
    }
}
