package frontier.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.common.Unpacker;
import frontier.common.Zips;
import frontier.engine.problemset.SetFiles;
import frontier.testing.Cli;
import frontier.testing.Http;
import frontier.testing.JarServer;
import frontier.testing.Java;
import frontier.testing.Launch;
import frontier.testing.Site;
import frontier.testing.WindowsLikeFiles;
import frontier.web.view.Links;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The built jar without the lock, on {@link WindowsLikeFiles}, with a set that has its own domain and Windows's line endings. */
class LaptopIT {
    private static final String ASSIGNMENT = Site.COURSE + "/assignments/pancakes";
    private static final String BANNER = "Not for a real course";

    @TempDir
    Path temporary;

    private Path home;
    private Map<String, String> windows;
    private SetFiles set;

    @BeforeEach
    void setUp() throws IOException {
        home = Files.createDirectory(temporary.resolve("My Documents"));
        windows = new HashMap<>(WindowsLikeFiles.environment(temporary.resolve("boot")));
        windows.put("FRONTIER_WORKERS", "1");
        TreeMap<String, byte[]> files =
                new TreeMap<>(SetFiles.read(Path.of("new-set")).byPath());
        files.keySet().removeIf(path -> path.contains("counts-too-much") || path.contains("Heuristic"));
        files.putAll(Java.bytes(Map.of("solutions/textbook/expect.yaml", "astar: ACCEPTED\n", "set.yaml", """
                title: Pancakes
                tasks:
                  - id: astar
                    class: AStar
                    kind: solver
                    algorithm: astar
                    points: 1
                    probes: false
                    instances:
                      - {domain: Pancakes, text: "2 3 1"}
                      - {domain: Pancakes, text: "3 1 2 4", hidden: true}
                """)));
        files.replaceAll(
                (path, bytes) -> new String(bytes, UTF_8).replace("\n", "\r\n").getBytes(UTF_8));
        set = new SetFiles(files);
    }

    private Map<String, byte[]> solution() {
        Map<String, byte[]> sources = set.under("solutions/textbook/");
        sources.remove("expect.yaml");
        return sources;
    }

    @Test
    void theServerVerifiesGradesReplaysAndBacksUpAndItsKitChecks() throws Exception {
        Launch launch = new Launch(home, windows);
        Path data = JarServer.dataIn(home);
        String staff;
        String student;
        try (Site first = new Site(temporary.resolve("first"), Map.of("FRONTIER_WORKERS", "1"))) {
            first.setPassword("ann");
            staff = first.token("admin");
            student = first.token("ann");
        }
        Cli.run("backup", home.resolve("first.zip"), "--data", temporary.resolve("first"))
                .succeeded();
        launch.frontier("restore", "first.zip").succeeded();
        assertThat(Files.getPosixFilePermissions(data.resolve("settings.conf")))
                .as("the JVM had no POSIX permissions to set")
                .isEqualTo(Files.getPosixFilePermissions(data.resolve("server.lock")));

        try (JarServer server = new JarServer(home, windows, "serve", "--trusted")) {
            Http admin = new Http(server.port(), staff);
            var published = admin.upload("PUT", "/api/v1" + ASSIGNMENT, "set.zip", Zips.pack(set.byPath()));
            assertThat(published.statusCode()).as(published.body()).isBetween(200, 201);

            Http ann = new Http(server.port(), student);
            assertThat(ann.get("/sign-in").body()).contains(BANNER);
            ann.signIn("ann", Site.PASSWORD);
            long id = Site.created(ann.upload("/api/v1" + ASSIGNMENT + "/submissions", "a.zip", Zips.pack(solution())));
            assertThat(admin.report(id).get("tasks"))
                    .isNotEmpty()
                    .allMatch(task -> task.get("verdict").asText().equals("ACCEPTED"));
            String replay = Links.replay(id, "astar", 1);
            assertThat(ann.get(replay + "/data").statusCode()).isEqualTo(200);
            for (String page : List.of("/", "/submissions/" + id, replay, "/nothing-here", Site.COURSE + "/status")) {
                assertThat(ann.get(page).body()).as(page).contains(BANNER);
            }
            assertThat(server.process()
                            .children()
                            .flatMap(child -> child.info().commandLine().stream())
                            .filter(line -> line.contains("RunnerMain")))
                    .isNotEmpty()
                    .allMatch(line -> line.endsWith(" trusted"));
            onlyThisComputerIsAnswered(server.port());

            assertThat(launch.frontier("backup", "second.zip").succeeded()).contains("and 1 submission.");
            Java.write(home, new Unpacker(any -> true).zip("kit", ann.download(ASSIGNMENT + "/kit.zip")));
            assertThat(server.log()).contains(TrustedServing.NOTICE).doesNotContain("WARN", "ERROR");
        }

        Path kit = home.resolve("pancakes");
        Java.write(kit.resolve("src/main/java"), solution());
        assertThat(new Launch(kit, windows).jar(kit.resolve("checker.jar")).succeeded())
                .contains("astar: ACCEPTED");
    }

    private static void onlyThisComputerIsAnswered(int port) throws IOException {
        for (String host : List.of("localhost", "127.0.0.1:" + port, "[::1]:" + port)) {
            assertThat(reply(port, "Host: " + host)).as(host).startsWith("HTTP/1.1 200");
        }
        for (String headers : List.of(
                "Host: rebound.example:" + port,
                "Host: 127.0.0.1.example",
                "Host: 127.0.0.1\r\nX-Forwarded-For: 192.0.2.1",
                "Host: localhost\r\nforwarded: for=192.0.2.1")) {
            assertThat(reply(port, headers))
                    .as(headers)
                    .startsWith("HTTP/1.1 403")
                    .contains("--trusted");
        }
    }

    /** The JDK's client will not send a Host of one's choice. */
    private static String reply(int port, String headers) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.getOutputStream()
                    .write(("GET /sign-in HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Test
    void checkTrustedJudgesAFolder() throws Exception {
        Java.write(home.resolve("set"), set.byPath());
        assertThat(new Launch(home, windows)
                        .frontier("check", "set", "set/solutions/textbook", "--trusted")
                        .succeeded())
                .contains("astar: ACCEPTED");
    }

    @Test
    void withoutTheFlagAMacIsToldOfItInOneLine() throws Exception {
        Launch mac = new Launch(home, Map.of("JAVA_TOOL_OPTIONS", "-Dos.name='Mac OS X'"));
        assertThat(mac.frontier("serve", "--demo", "--port", "0").failed())
                .hasLineCount(1)
                .contains("this is Mac OS X", "serve --trusted");
        assertThat(home).isEmptyDirectory();
    }
}
