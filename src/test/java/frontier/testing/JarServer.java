package frontier.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The built jar, copied alone to a folder and serving from there. */
public final class JarServer implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("Frontier is at http://127.0.0.1:(\\d+)/");

    private final Path folder;
    private final List<String> options;
    private Process process;
    private int port;

    /** {@code options} are more words for {@code serve}. */
    public JarServer(Path folder, String... options) throws IOException {
        this.options = List.of(options);
        this.folder = folder;
        Files.copy(Path.of("target/frontier.jar"), folder.resolve("frontier.jar"));
        start();
    }

    /** Starts the server, on the same port as before if it has run already. */
    public void start() throws IOException {
        Path log = folder.resolve("server.log");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-jar",
                "frontier.jar",
                "serve",
                "--port",
                Integer.toString(port)));
        command.addAll(options);
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        await().atMost(Duration.ofMinutes(2)).until(() -> ADDRESS.matcher(log()).find() || !process.isAlive());
        Matcher address = ADDRESS.matcher(log());
        assertThat(address.find()).as(log()).isTrue();
        port = Integer.parseInt(address.group(1));
    }

    public String log() throws IOException {
        return Files.readString(folder.resolve("server.log"));
    }

    public int port() {
        return port;
    }

    public DemoAccounts accounts() {
        return new DemoAccounts(folder.resolve("frontier-data"));
    }

    /** Kills the server without warning, and returns the children that it had. */
    public List<ProcessHandle> kill() {
        List<ProcessHandle> children = process.children().toList();
        process.destroyForcibly().onExit().join();
        return children;
    }

    @Override
    public void close() {
        process.destroy();
        assertThat(process.onExit()).succeedsWithin(Duration.ofMinutes(1));
    }
}
