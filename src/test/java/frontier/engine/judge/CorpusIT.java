package frontier.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import frontier.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.yaml.snakeyaml.Yaml;

/** Model-written solvers in the styles and with the mistakes of students, each built to a jar and judged in a locked JVM. */
class CorpusIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final Path CORPUS = Path.of("src/test/resources/corpus");
    private static final ProblemSet PATHFINDING = Sets.pathfinding();

    static List<Path> right() throws IOException {
        return folders(CORPUS.resolve("right"), 12);
    }

    static List<Path> wrong() throws IOException {
        return folders(CORPUS.resolve("wrong"), 12);
    }

    private static List<Path> folders(Path parent, int least) throws IOException {
        try (Stream<Path> folders = Files.list(parent)) {
            List<Path> all = folders.sorted().toList();
            assertThat(all).hasSizeGreaterThanOrEqualTo(least);
            return all;
        }
    }

    @ParameterizedTest
    @MethodSource("right")
    void getsItsExpectedVerdicts(Path folder) throws IOException {
        judge(PATHFINDING, folder);
    }

    @ParameterizedTest
    @MethodSource("right")
    void isAcceptedOnTheAlbertaAssignment(Path folder) throws IOException {
        assertThat(judge(SharedData.alberta(), folder)).allMatch(task -> task.verdict() == Verdict.ACCEPTED);
    }

    @ParameterizedTest
    @MethodSource("wrong")
    void isToldOfItsMistake(Path folder) throws IOException {
        String fragment = Files.readString(folder.resolve("message.txt")).strip();
        assertThat(judge(PATHFINDING, folder)).allSatisfy(task -> {
            assertThat(task.verdict()).isNotEqualTo(Verdict.ACCEPTED);
            assertThat(task.message()).contains(fragment);
        });
    }

    /** Checks the verdicts of expect.yaml, and returns the reports of the tasks that it names. */
    private static List<TaskReport> judge(ProblemSet set, Path folder) throws IOException {
        Map<String, String> expected = new Yaml().load(Files.readString(folder.resolve("expect.yaml")));
        List<TaskReport> tasks = JUDGE.grade(set, Java.compile(folder)).tasks().stream()
                .filter(task -> expected.containsKey(task.id()))
                .toList();
        assertThat(tasks)
                .isNotEmpty()
                .hasSize(expected.size())
                .allSatisfy(task -> assertThat(task.verdict())
                        .as("%s: %s", task.id(), task.message())
                        .hasToString(expected.get(task.id())));
        return tasks;
    }
}
