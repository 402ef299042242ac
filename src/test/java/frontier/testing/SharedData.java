package frontier.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import frontier.catalog.BuiltIn;
import frontier.common.Text;
import frontier.common.Unpacker;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.reader.SetReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Third-party benchmarks, which are kept beside the repository rather than in it. */
public final class SharedData {
    private static final Path ROOT = Path.of("..", "shared", "data");

    private SharedData() {}

    /** A file's path. Without the data the calling test is skipped, except under CI, where it fails. */
    public static Path file(String name) {
        assumeTrue(
                Files.isDirectory(ROOT) || System.getenv("CI") != null,
                "The third-party benchmarks are not at " + ROOT);
        assertThat(ROOT).as("the third-party benchmarks").isDirectory();
        return ROOT.resolve(name);
    }

    public static String text(String name) {
        return Text.decode(name, Unpacker.readFile(file(name)));
    }

    /** The rows of a table, each by column name. */
    public static List<Map<String, String>> table(String name) {
        List<String[]> rows =
                text(name).lines().map(line -> line.split("\t", -1)).toList();
        String[] header = rows.get(0);
        return rows.stream()
                .skip(1)
                .map(row -> IntStream.range(0, header.length)
                        .boxed()
                        .collect(Collectors.toMap(i -> header[i], i -> row[i])))
                .toList();
    }

    /** The Alberta assignment as a set of three tasks. */
    public static ProblemSet alberta() {
        return SetReader.read(BuiltIn.CATALOG, albertaFiles(), SetReader.LOCAL_SEED);
    }

    public static SetFiles albertaFiles() {
        return albertaFiles("");
    }

    /** {@code keys} are more for each task, each followed by a comma. */
    public static SetFiles albertaFiles(String keys) {
        String instances =
                keys + " instances: [{grid: brc000d.map, cases: testinstances.txt, diagonal: 1.5, cutCorners: true}]";
        return Sets.files(
                """
                title: Alberta
                tasks:
                  - {id: astar, class: AStar, kind: solver, algorithm: astar, points: 3, %1$s}
                  - {id: biastar, class: BiAStar, kind: solver, algorithm: biastar, points: 2, %1$s}
                  - {id: mm, class: MM, kind: solver, algorithm: mm, points: 3, %1$s}
                """.formatted(instances),
                Map.of(
                        "brc000d.map", text("alberta/dao-map/brc000d.map"),
                        "testinstances.txt", text("alberta/test-instances/testinstances.txt")));
    }
}
