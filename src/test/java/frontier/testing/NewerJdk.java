package frontier.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A JDK that is newer than the server's, wherever one is installed. FRONTIER_TEST_JDK may name its folder. */
public final class NewerJdk {
    private static final int LEAST_RELEASE = 21;
    private static final Pattern VERSION = Pattern.compile("(?m)^javac (\\d+)");

    private NewerJdk() {}

    /** Its compiler. Without one the calling test is skipped, except under CI, where it fails. */
    public static Path javac() {
        assumeTrue(Runtime.version().feature() < LEAST_RELEASE, "The tests themselves run on a newer JDK");
        Optional<Path> javac = programFolders()
                .map(folder -> folder.resolve("javac"))
                .filter(program -> Files.isExecutable(program) && release(program) >= LEAST_RELEASE)
                .findFirst();
        assumeTrue(javac.isPresent() || System.getenv("CI") != null, "There is no JDK 21 or later");
        assertThat(javac)
                .as("a JDK 21 or later; FRONTIER_TEST_JDK may name its folder")
                .isPresent();
        return javac.orElseThrow();
    }

    private static Stream<Path> programFolders() {
        String user = System.getProperty("user.home");
        Stream<Path> named = System.getenv().entrySet().stream()
                .filter(variable -> variable.getKey().matches("FRONTIER_TEST_JDK|JAVA_HOME.*"))
                .sorted(Map.Entry.comparingByKey())
                .map(variable -> Path.of(variable.getValue()));
        Stream<Path> installed = Stream.of(
                        new File(System.getProperty("java.home")).getParent(),
                        "/usr/lib/jvm",
                        "/usr/lib64/jvm",
                        "/usr/java",
                        "/opt",
                        "/opt/java",
                        user + "/.sdkman/candidates/java",
                        user + "/.jdks")
                .flatMap(parent -> Stream.ofNullable(new File(parent).listFiles())
                        .flatMap(Arrays::stream)
                        .sorted(Comparator.reverseOrder()))
                .map(File::toPath);
        return Stream.concat(
                        Stream.concat(named, installed).map(home -> home.resolve("bin")),
                        Pattern.compile(File.pathSeparator)
                                .splitAsStream(System.getenv("PATH"))
                                .map(Path::of))
                .distinct();
    }

    /** Asks the compiler itself, since a folder's name may say neither its release nor its architecture. */
    private static int release(Path javac) {
        try {
            Process process = new ProcessBuilder(javac.toString(), "-version")
                    .redirectErrorStream(true)
                    .start();
            Matcher version =
                    VERSION.matcher(new String(process.getInputStream().readAllBytes(), UTF_8));
            return version.find() ? Integer.parseInt(version.group(1)) : 0;
        } catch (IOException cannotRunHere) {
            return 0;
        }
    }
}
