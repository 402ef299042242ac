package frontier.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import frontier.testing.Java;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The built jar with no JVM options, when {@code check} runs in a second JVM. */
class RelaunchIT {
    @TempDir
    Path home;

    private Process check(String first) throws IOException {
        Java.write(
                home.resolve("my set"),
                Sets.files(Sets.twoTasks("probes: false,"), Map.of()).byPath());
        Java.write(home.resolve("@work"), Java.firstAndSecond(first, ""));
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-jar",
                        Path.of("target/frontier.jar").toAbsolutePath().toString(),
                        "check",
                        "my set",
                        "@work")
                .directory(home.toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        return builder.start();
    }

    @Test
    void itsArgumentsOutputAndStatusPassThrough() throws IOException, InterruptedException {
        Process process = check("return Answer.none();");
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .startsWith("Task ")
                .contains(": WRONG_ANSWER, ", ": ACCEPTED, ");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void endingItEndsTheSecondJvmAndItsRunners() throws IOException {
        Process process = check("while (problem != null) {}");
        await().until(() ->
                process.children().anyMatch(second -> second.children().count() > 0));
        List<ProcessHandle> all = process.descendants().toList();
        process.destroy();
        await().until(() -> all.stream().noneMatch(ProcessHandle::isAlive));
    }
}
