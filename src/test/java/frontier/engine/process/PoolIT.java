package frontier.engine.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.catalog.BuiltIn;
import frontier.common.Zips;
import frontier.engine.intake.Upload;
import frontier.engine.judge.Judge;
import frontier.engine.judge.report.Report;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.reference.ReferenceSolver;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PoolIT {
    private static final ProblemSet SET = Sets.read(Sets.twoTasks("cpuSeconds: 1,"), Map.of());

    private final ChildJvms jvms = ChildJvms.temporary();
    private final Pool pool = new Pool(jvms, Confinement.LOCKED, 0);

    @AfterEach
    void close() {
        pool.close();
        jvms.close();
    }

    /** The JVMs of this test's pool, known by their private working folder. */
    private List<ProcessHandle> sandboxes() {
        return ProcessHandle.current()
                .children()
                .filter(child -> jvms.folder().toString().equals(link(Path.of("/proc/" + child.pid() + "/cwd"))))
                .toList();
    }

    private static String link(Path link) {
        try {
            return Files.readSymbolicLink(link).toString();
        } catch (IOException gone) {
            return "";
        }
    }

    private Report grade(String code) {
        Upload upload = Upload.of("solver.jar", Zips.pack(Java.firstAndSecond(code, "")));
        return new Judge(RealJudge.unguardedIntake(jvms), pool)
                .grade(SET, new ReferenceSolver(BuiltIn.CATALOG), upload);
    }

    @Test
    void everyThreadIsFilteredAndOnlyHarmlessFilesAreOpen() throws IOException {
        try (RunnerLink unused = pool.open(256);
                Stream<Path> threads =
                        Files.list(Path.of("/proc/" + sandboxes().get(0).pid() + "/task"));
                Stream<Path> descriptors =
                        Files.list(Path.of("/proc/" + sandboxes().get(0).pid() + "/fd"))) {
            assertThat(threads.filter(Files::exists).toList())
                    .isNotEmpty()
                    .allSatisfy(thread ->
                            assertThat(thread.resolve("status")).content().contains("Seccomp:\t2"));
            assertThat(descriptors.map(PoolIT::link))
                    .allMatch(file -> file.matches("pipe:.*|.*/lib/modules|.*/(runner|jna)\\.jar"));
            assertThat(Path.of("/proc/" + sandboxes().get(0).pid() + "/limits"))
                    .content()
                    .containsPattern("Max address space +\\d+")
                    .containsPattern("Max cpu time +\\d+")
                    .containsPattern("Max core file size +0");
        }
    }

    @Test
    void aJvmServesOneSubmission() {
        assertThat(grade("System.setProperty(\"left\", \"behind\");").allAccepted())
                .isTrue();
        assertThat(grade("if (System.getProperty(\"left\") != null) return null;")
                        .allAccepted())
                .isTrue();
    }

    @Test
    void closingThePoolEndsItsJvms() {
        pool.open(256);
        ProcessHandle jvm = sandboxes().get(0);
        pool.close();
        assertThat(jvm.onExit()).succeedsWithin(Duration.ofSeconds(20));
    }

    @Test
    void aKillFromOutsideIsTheJudgesFault() {
        try (RunnerLink link = pool.open(256)) {
            sandboxes().get(0).destroyForcibly();
            assertThatThrownBy(link::explainLoss).isInstanceOf(JudgeFault.class).hasMessageContaining("from outside");
        }
    }

    @Test
    void runningOutOfWallClockTimeIsTheJudgesFault() {
        assertThatThrownBy(() -> grade("Thread.sleep(600_000);"))
                .isInstanceOf(JudgeFault.class)
                .hasMessageContaining("processor time to spare");
    }

    @Test
    void withoutTheLockNothingIsGraded() throws IOException {
        Files.delete(jvms.file("libjnidispatch.so"));
        assertThat(pool.problem())
                .hasValueSatisfying(problem -> assertThat(problem).contains("native library"));
        assertThatThrownBy(() -> grade("")).isInstanceOf(JudgeFault.class);
    }

    @Test
    void theWatchdogOutlivesAnyThrowable() {
        List<String> watched = new ArrayList<>();
        Pool.watchAll(List.of("broken", "next"), jvm -> {
            watched.add(jvm);
            Integer.parseInt(jvm.equals("next") ? "1" : jvm);
        });
        Pool.watchAll(List.of("last"), jvm -> {
            watched.add(jvm);
            throw new OutOfMemoryError();
        });
        assertThat(watched).containsExactly("broken", "next", "last");
    }

    @Test
    void aBackgroundJvmIsLockedAndHasTheLowestPriority() throws IOException {
        try (RunnerLink unused = pool.background().open(256)) {
            Path process = Path.of("/proc/" + sandboxes().get(0).pid());
            assertThat(process.resolve("status")).content().contains("Seccomp:\t2");
            assertThat(StringUtils.split(Files.readString(process.resolve("stat")))[18])
                    .as("its niceness")
                    .isEqualTo("19");
        }
    }
}
