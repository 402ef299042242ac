package frontier.teaching.account.oidc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import frontier.engine.process.JitOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/**
 * A real Keycloak on loopback, from the unpacked distribution that FRONTIER_TEST_KEYCLOAK names. It keeps its data in memory,
 * joins no cluster, and changes nothing in that folder.
 */
final class Keycloak implements AutoCloseable {
    private static final String READY = "Listening on: ";

    private final Process process;
    private final Path log;

    /** Whether its tests should run. Under CI they do even without a distribution, and fail. */
    static boolean isExpected() {
        return System.getenv("FRONTIER_TEST_KEYCLOAK") != null || System.getenv("CI") != null;
    }

    /** Begins to start it, with one realm. */
    Keycloak(Path home, int port, String realm) throws IOException {
        String named = System.getenv("FRONTIER_TEST_KEYCLOAK");
        assertThat(named).as("FRONTIER_TEST_KEYCLOAK").isNotNull();
        Path distribution = Path.of(named).toAbsolutePath();
        // The script takes the folder that it is in for Keycloak's home.
        Path script = Files.createDirectories(home.resolve("bin")).resolve("kc.sh");
        Files.copy(distribution.resolve("bin/kc.sh"), script);
        Files.createSymbolicLink(home.resolve("lib"), distribution.resolve("lib"));
        Files.createSymbolicLink(home.resolve("conf"), distribution.resolve("conf"));
        Files.writeString(Files.createDirectories(home.resolve("data/import")).resolve("realm.json"), realm);

        log = home.resolve("log");
        ProcessBuilder command = new ProcessBuilder(
                        "sh",
                        script.toString(),
                        "start",
                        "--import-realm",
                        "--db=dev-file",
                        "--db-url=jdbc:h2:mem:keycloak;DB_CLOSE_DELAY=-1;NON_KEYWORDS=VALUE",
                        "--cache=local",
                        "--http-enabled=true",
                        "--http-host=127.0.0.1",
                        "--http-port=" + port,
                        "--hostname=http://127.0.0.1:" + port)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        Map<String, String> environment = command.environment();
        environment.keySet().removeIf(name -> name.startsWith("KC_") || name.startsWith("DEBUG"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        // kc.config.built is how kc.sh says that no rebuild is needed. One would double the time, and write to lib.
        environment.put(
                "JAVA_OPTS", "-Dkc.config.built=true -Xmx512m -XX:+UseSerialGC " + String.join(" ", JitOptions.LATE));
        // Else it may ask this machine's message bus for a directory of users.
        environment.put("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + home.resolve("no-bus"));
        process = command.start();
    }

    void awaitReady() throws IOException {
        await().atMost(Duration.ofMinutes(5)).until(() -> Files.readString(log).contains(READY) || !process.isAlive());
        assertThat(Files.readString(log)).contains(READY);
    }

    /** The script ends when its JVM does. */
    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroy();
        assertThat(process.onExit()).succeedsWithin(Duration.ofMinutes(1));
    }
}
