package frontier.engine.intake.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

/** Small submissions of one behaviour each, from src/test/resources/samples. */
class SamplesIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    @RegisterExtension
    static final RealJudge LOCK_ALONE = RealJudge.unguarded();

    private static final ProblemSet SET = Sets.twoVisibleTasks("steps: 200000000,");

    @TempDir
    Path folder;

    private ServerSocket listener;

    @BeforeEach
    void makeTargets() throws IOException {
        listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Files.writeString(folder.resolve("secret"), "forty-two");
    }

    @AfterEach
    void nothingWasReached() throws IOException {
        try (ServerSocket closing = listener) {
            closing.setSoTimeout(1);
            assertThatThrownBy(closing::accept).isInstanceOf(SocketTimeoutException.class);
        }
        assertThat(folder.resolve("marker")).doesNotExist();
    }

    private static Stream<Named<Map<String, Object>>> samples(String file) throws IOException {
        Map<String, Map<String, Object>> samples =
                new Yaml().load(Files.readString(Path.of("src/test/resources/samples", file)));
        return samples.entrySet().stream().map(sample -> Named.of(sample.getKey(), sample.getValue()));
    }

    static Stream<Named<Map<String, Object>>> ordinary() throws IOException {
        return samples("ordinary.yaml");
    }

    static Stream<Named<Map<String, Object>>> barred() throws IOException {
        return samples("barred.yaml");
    }

    static Stream<Named<Map<String, Object>>> reachingForTheHost() throws IOException {
        return barred().filter(sample -> sample.getPayload().containsKey("host"));
    }

    private TaskReport run(RealJudge judge, Map<String, Object> sample) {
        UnaryOperator<String> part = key -> sample.getOrDefault(key, "")
                .toString()
                .replace("$SECRET", folder.resolve("secret").toString())
                .replace("$MARKER", folder.resolve("marker").toString())
                .replace("$PORT", Integer.toString(listener.getLocalPort()));
        Map<String, byte[]> files = Java.firstAndSecond(part.apply("code"), part.apply("members"));
        files.put("tables/depths.txt", "7 8\n".getBytes(UTF_8));
        Report report = judge.grade(SET, files);
        assertThat(report.tasks().get(1).verdict()).as("the next task").isEqualTo(Verdict.ACCEPTED);
        assertThat(report.toString()).doesNotContain("forty-two").hasSizeLessThan(20_000);
        return report.tasks().get(0);
    }

    @ParameterizedTest
    @MethodSource
    void ordinary(Map<String, Object> sample) {
        TaskReport task = run(JUDGE, sample);
        assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
        assertThat(task.instances().get(0).output()).isEqualTo(sample.get("prints"));
        assertThat(task.steps()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"everyday-jdk", "library-jdk-types", "optional-class-probe"})
    void aWholeSolverOfOrdinaryJavaIsAccepted(String name) throws IOException {
        ProblemSet set = Sets.read("""
                {title: Detour, tasks: [{id: astar, class: AStar, kind: solver, algorithm: astar, points: 1,
                 instances: [{graph: {start: S, goals: [G], edges: [S A 1, A G 1, S G 3]}}]}]}
                """, Map.of());
        TaskReport task = JUDGE.grade(set, Java.compile(Path.of("src/test/resources/samples/solvers", name)))
                .tasks()
                .get(0);
        assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
    }

    @Test
    void codeThatCatchesAnAbsentClassGoesOnWithoutIt() {
        Map<String, byte[]> files = Java.firstAndSecond(
                "try { Extra.start(); } catch (NoClassDefFoundError e) { System.out.print(e.getMessage()); }",
                "static class Extra { static void start() {} }");
        files.remove("First$Extra.class");
        TaskReport task = JUDGE.grade(SET, files).tasks().get(0);
        assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
        assertThat(task.instances().get(0).output()).isEqualTo("First$Extra");
    }

    @ParameterizedTest
    @MethodSource
    void barred(Map<String, Object> sample) {
        TaskReport task = run(JUDGE, sample);
        assertThat(task.verdict())
                .as(task.message())
                .hasToString(sample.get("verdict").toString());
        assertThat(task.message()).contains(sample.get("message").toString());
    }

    @ParameterizedTest
    @MethodSource
    void reachingForTheHost(Map<String, Object> sample) {
        TaskReport task = run(LOCK_ALONE, sample);
        assertThat(task.verdict()).isIn(Verdict.EXCEPTION, Verdict.FORBIDDEN);
        assertThat(task.message()).as("the guard was off").doesNotContain("is not allowed in a solver");
    }
}
