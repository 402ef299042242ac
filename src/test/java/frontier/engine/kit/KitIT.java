package frontier.engine.kit;

import static frontier.platform.database.schema.Tables.ASSIGNMENT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import frontier.app.Demo;
import frontier.app.Services;
import frontier.common.Decimals;
import frontier.common.Unpacker;
import frontier.engine.intake.Upload;
import frontier.platform.settings.Settings;
import frontier.testing.Cli;
import frontier.testing.Http;
import frontier.testing.JarServer;
import frontier.testing.Java;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A student's way from the download to the upload, in a folder far from the server. */
class KitIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String ASSIGNMENT = "/courses/demo/assignments/pathfinding";

    @TempDir
    Path serverFolder;

    @TempDir
    Path home;

    private record Ended(int status, String output) {}

    private static Ended run(Path folder, String... command) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // These JVMs end before optimised code would pay for its compiling.
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Ended(process.waitFor(), output);
    }

    private Path unzip(byte[] kit, String name) throws IOException {
        Java.write(home.resolve("my work"), new Unpacker(any -> true).zip("kit", kit));
        return home.resolve("my work").resolve(name);
    }

    private static void fillIn(Path project, String... files) throws IOException {
        for (String file : files) {
            Files.copy(
                    Sets.TEXTBOOK.resolve(file),
                    project.resolve("src/main/java").resolve(file),
                    StandardCopyOption.REPLACE_EXISTING);
        }
    }

    @Test
    void unzipFillInCheckBuildAndUpload() throws Exception {
        try (Services services =
                new Services(new Settings(JarServer.dataIn(serverFolder), Map.of()), Clock.systemUTC())) {
            Demo.install(services);
        }
        try (JarServer server = new JarServer(serverFolder, Map.of(), "serve")) {
            Http student = new Http(server.port(), server.accounts().token("student1"));
            student.signIn("student1", server.accounts().password("student1"));
            Path project = unzip(student.download(ASSIGNMENT + "/kit.zip"), "pathfinding");
            assertThat(project.resolve("javadoc/frontier/api/Solver.html"))
                    .content()
                    .contains("a new solver");
            assertThat(project.resolve("instances/astar.txt"))
                    .content()
                    .contains("S (start)", "barrier (optimal cost 11)");

            fillIn(project, "AStar.java", "Tree.java", "Octile.java");
            Ended checked = run(project, JAVA, "-jar", "checker.jar");
            assertThat(checked.status()).as(checked.output()).isEqualTo(1);
            assertThat(checked.output())
                    .contains("astar: ACCEPTED", "mm: EXCEPTION", "octile: ACCEPTED")
                    .doesNotContain("(hidden)");
            assertThat(checked.output()).doesNotContain("last results stand");
            Path octile = project.resolve("src/main/java/Octile.java");
            Files.writeString(octile, Files.readString(octile).replace("return diagonal", "return 1 + diagonal"));
            assertThat(run(project, JAVA, "-jar", "checker.jar").output())
                    .contains("astar: ACCEPTED", "octile: WRONG_ANSWER", "last results stand: astar, biastar, mm,");
            fillIn(project, "Octile.java");
            Files.writeString(project.resolve("target/checker-results.bin"), "damaged");
            Ended alone = run(project, JAVA, "-jar", "checker.jar", "astar");
            assertThat(alone.status()).as(alone.output()).isZero();
            Ended built = run(project, "mvn", "--batch-mode", "--quiet", "package");
            assertThat(built.status()).as(built.output()).isZero();

            for (String jar : List.of("submission.jar", "target/submission.jar")) {
                byte[] bytes = Files.readAllBytes(project.resolve(jar));
                assertThat(new Unpacker(any -> true).zip(jar, bytes)).containsKey("AStar.java");
                long id = Http.json(student.upload("/api/v1" + ASSIGNMENT + "/submissions", "submission.jar", bytes))
                        .get("id")
                        .asLong();
                assertThat(student.report(id).get("tasks"))
                        .hasSize(7)
                        .allSatisfy(task -> assertThat(checked.output())
                                .contains("%s: %s, %s / %s points, %s expansions"
                                        .formatted(
                                                task.get("id").asText(),
                                                task.get("verdict").asText(),
                                                Decimals.show(task.get("score").asDouble()),
                                                Decimals.show(
                                                        task.get("maxScore").asDouble()),
                                                Decimals.count(
                                                        task.get("expansions").asLong()))));
            }
        }
    }

    private Path kitOf(Path set) throws Exception {
        Path zip = home.resolve("kit.zip");
        Cli.run("kit", set, "-o", zip).succeeded();
        return unzip(Files.readAllBytes(zip), set.getFileName().toString());
    }

    @Test
    void holdsNothingHiddenNoSolutionAndNoReference() throws Exception {
        Java.write(
                serverFolder,
                Java.bytes(Map.of(
                        "set.yaml",
                        Sets.twoTasks(""),
                        "solutions/a/First.java",
                        "class TheAnswer {}",
                        "unused.map",
                        "Treasure")));
        Upload everything = Upload.read(kitOf(serverFolder));
        Map<String, byte[]> files = new TreeMap<>(everything.resources());
        files.putAll(everything.sources());
        assertThat(files).containsKey("checker.jar!/" + KitContents.RESOURCE);
        assertThat(files)
                .noneSatisfy((path, bytes) ->
                        assertThat(new String(bytes, ISO_8859_1)).containsAnyOf("Treasure", "vault", "TheAnswer"));
        assertThat(everything.classes().keySet()).anyMatch(path -> path.endsWith("GuidedSearch.class"));
        assertThat(everything.classes())
                .noneSatisfy((path, bytes) ->
                        assertThat(new String(bytes, ISO_8859_1)).contains("frontier/engine/extension/"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pacman", "puzzles", "roads", "sokoban"})
    void theOtherSetsStubsCompileAndRun(String name) throws Exception {
        Ended checked = run(kitOf(Path.of("problems", name)), JAVA, "-jar", "checker.jar");
        assertThat(checked.output())
                .contains("UnsupportedOperationException", "counterexample", "Score: 0 /")
                .doesNotContain("NOT_SUBMITTED", "COMPILE_ERROR");
    }

    @Test
    void theCheckerRulesOnRoutes() throws Exception {
        Path project = kitOf(Path.of("problems/movement"));
        for (String file : List.of("shortcuts/Smoother.java", "textbook/Funnel.java", "textbook/Search.java")) {
            Path solution = Path.of("problems/movement/solutions", file);
            Files.copy(
                    solution,
                    project.resolve("src/main/java").resolve(solution.getFileName()),
                    StandardCopyOption.REPLACE_EXISTING);
        }
        assertThat(project.resolve("instances/funnel.txt"))
                .content()
                .contains("from (1.5, 11.3) to (42.5, 13.1) on mesh-1.mesh");
        assertThat(run(project, JAVA, "-jar", "checker.jar", "smoothing", "funnel", "contest")
                        .output())
                .contains(
                        "enters the blocked cell (21, 15)",
                        "There is no gap between them",
                        "funnel: ACCEPTED, 3 / 3",
                        "contest: EXCEPTION");
    }

    @Test
    void aDebuggerStopsInTheStudentsCode() throws Exception {
        Path project = kitOf(Sets.PATHFINDING);
        fillIn(project, "AStar.java", "Tree.java");
        Ended plain = run(project, JAVA, "src/test/java/Debug.java", "astar", "mm");
        assertThat(plain.output()).contains("astar: ACCEPTED", "mm: EXCEPTION");

        LaunchingConnector launcher = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> arguments = launcher.defaultArguments();
        // The connector cannot set a working folder, so a script does.
        Path script = Files.writeString(
                home.resolve("in-project"), "#!/bin/sh\ncd '" + project + "' && exec '" + JAVA + "' \"$@\"\n");
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
        arguments.get("home").setValue("");
        arguments.get("vmexec").setValue(script.toString());
        arguments.get("main").setValue("src/test/java/Debug.java astar");
        VirtualMachine jvm = launcher.launch(arguments);
        try {
            ClassPrepareRequest loading = jvm.eventRequestManager().createClassPrepareRequest();
            loading.addClassFilter("AStar");
            loading.enable();
            assertThat(awaitBreakpoint(jvm).thread().frame(0).visibleVariables())
                    .extracting(variable -> variable.name())
                    .contains("problem", "tree");
        } finally {
            jvm.process().destroyForcibly();
        }
    }

    private static BreakpointEvent awaitBreakpoint(VirtualMachine jvm) throws Exception {
        while (true) {
            EventSet events = requireNonNull(jvm.eventQueue().remove(120_000), "No breakpoint was reached");
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent loaded) {
                    var lines =
                            loaded.referenceType().methodsByName("solve").get(0).allLineLocations();
                    jvm.eventRequestManager()
                            .createBreakpointRequest(lines.get(2))
                            .enable();
                } else if (event instanceof BreakpointEvent breakpoint) {
                    return breakpoint;
                }
            }
            events.resume();
        }
    }
}
