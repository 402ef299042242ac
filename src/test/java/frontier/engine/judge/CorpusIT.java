package frontier.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Numbered;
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
import java.util.Set;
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
    private static final ProblemSet PATHFINDING = thinned(Sets.pathfinding(), 1);

    /** A right solver also runs on the Alberta assignment, so here it skips most of the pairs on large maps. */
    private static final ProblemSet SAMPLE = thinned(Sets.pathfinding(), 5);

    private static ProblemSet alberta;

    /** They scan a list for each expansion. */
    private static final Set<String> SLOW = Set.of("astar-linear-scan", "mm-streams");

    /** With one hidden instance, and one in so many of the numbered visible ones. */
    private static ProblemSet thinned(ProblemSet set, int stride) {
        return set.withTasks(set.tasks().stream()
                .map(task -> task.withInstances(Numbered.all(task.instances()).stream()
                        .filter(one -> one.item().hidden()
                                ? one.number() == 1
                                : !one.item().name().contains(":") || one.number() % stride == 0)
                        .map(Numbered::item)
                        .toList()))
                .toList());
    }

    /** Read once, so that its probes are chosen once. */
    private static ProblemSet alberta() {
        if (alberta == null) {
            alberta = JUDGE.read(SharedData.albertaFiles("stepsPerExpansion: 5000,"));
        }
        return alberta;
    }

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
        judge(SAMPLE, folder);
    }

    @ParameterizedTest
    @MethodSource("right")
    void isRightOnTheAlbertaAssignmentAndLosesHalfOnlyForScanningAList(Path folder) throws IOException {
        boolean slow = SLOW.contains(folder.getFileName().toString());
        assertThat(grade(alberta(), folder)).isNotEmpty().allSatisfy(task -> {
            assertThat(task.verdict()).as(task.message()).isEqualTo(slow ? Verdict.TOO_MANY_STEPS : Verdict.ACCEPTED);
            assertThat(task.score()).isEqualTo(task.maxScore() / (slow ? 2 : 1));
        });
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
        Map<String, String> expected = expected(folder);
        List<TaskReport> tasks = grade(set, folder);
        assertThat(tasks)
                .isNotEmpty()
                .hasSize(expected.size())
                .allSatisfy(task -> assertThat(task.verdict())
                        .as("%s: %s", task.id(), task.message())
                        .hasToString(expected.get(task.id())));
        return tasks;
    }

    private static List<TaskReport> grade(ProblemSet set, Path folder) throws IOException {
        return JUDGE.grade(set.only(expected(folder).keySet()), Java.compile(folder))
                .tasks();
    }

    private static Map<String, String> expected(Path folder) throws IOException {
        return new Yaml().load(Files.readString(folder.resolve("expect.yaml")));
    }
}
