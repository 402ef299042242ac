package frontier.benchmark;

import frontier.testing.Java;
import frontier.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;

/** The time that {@code frontier verify} takes for 30 routes, from the start of its JVM, with a solution that is run and judged. */
final class RouteVerifying {
    private static final int ROUTES = 30;
    private static final Path TEXTBOOK = Path.of("problems/movement/solutions/textbook");

    private RouteVerifying() {}

    static void measure(Path scratch) throws Exception {
        // The map with the most cells, the one with the most corners, and the largest mesh.
        verify(scratch, "grid", "movingai/orz900d.map", "Smoother");
        verify(scratch, "grid", "movingai/random512-25-0.map", "Smoother");
        verify(scratch, "mesh", "meshes/scene_mp_2p_01.mesh", "Funnel");
    }

    private static void verify(Path scratch, String key, String file, String router) throws Exception {
        String name = FilenameUtils.getName(file);
        // A scenario has its longest routes last.
        List<String> rows = SharedData.text(file + ".scen")
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        Path set = scratch.resolve(name);
        Java.write(
                set,
                Java.bytes(Map.of(
                        "set.yaml",
                        "{title: T, tasks: [{id: r, class: %s, kind: route, points: 1, instances: [{%s: %s, cases: longest.scen}]}]}"
                                .formatted(router, key, name),
                        name,
                        SharedData.text(file),
                        "longest.scen",
                        String.join("\n", rows.subList(rows.size() - ROUTES, rows.size())))));
        double alone = Figures.millis(() -> run(set));
        PathUtils.copyDirectory(TEXTBOOK, Files.createDirectories(set.resolve("solutions/textbook")));
        Files.writeString(set.resolve("solutions/textbook/expect.yaml"), "r: ACCEPTED");
        Figures.print(
                "Verifying the " + ROUTES + " longest routes of " + name + " with a solution",
                Figures.millis(() -> run(set)) / 1000,
                "without one",
                alone / 1000,
                "s");
    }

    private static void run(Path set) throws IOException, InterruptedException {
        Path log = set.resolveSibling("verify.log");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-Xmx512m", "-jar", "target/frontier.jar", "verify", set.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(Files.readString(log));
        }
    }
}
