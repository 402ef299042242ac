package frontier.engine.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.catalog.BuiltIn;
import frontier.common.Unpacker;
import frontier.common.Zips;
import frontier.engine.intake.Intake;
import frontier.engine.intake.Upload;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.Verdict;
import frontier.engine.problemset.reader.SetReader;
import frontier.engine.process.ChildJvms;
import frontier.engine.process.JudgeFault;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A verdict names its true cause, and the judge's own troubles are never one. */
class BlameIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final ProblemSet SET = Sets.twoVisibleTasks("");

    private static TaskReport inLatin1(String first, String members) {
        return JUDGE.grade(
                        SET,
                        Map.of(
                                "First.java",
                                Java.solver("First", first, members).getBytes(ISO_8859_1)))
                .tasks()
                .get(0);
    }

    @Test
    void anHonestSearchThatMeetsTooManyStatesIsOutOfMemory() {
        Path folder = Path.of("src/test/resources/sets/huge-puzzle");
        TaskReport task = JUDGE.grade(
                        SetReader.read(BuiltIn.CATALOG, SetFiles.read(folder), SetReader.LOCAL_SEED),
                        Upload.read(folder.resolve("A.java")))
                .tasks()
                .get(0);
        assertThat(task.verdict()).isEqualTo(Verdict.OUT_OF_MEMORY);
        assertThat(task.message()).contains("more states than fit");
    }

    @Test
    void aSourceThatIsNotUtf8IsToldSoWhereThatMayBeTheCause() {
        String cause = "First.java is not saved as UTF-8, so line 4";
        assertThat(inLatin1("int größe = 1;", "")).satisfies(task -> {
            assertThat(task.verdict()).isEqualTo(Verdict.COMPILE_ERROR);
            assertThat(task.message()).contains(cause);
        });
        assertThat(inLatin1("String url = \"//\"; if (\"é\".equals(\"è\")) return Answer.none();", "")
                        .message())
                .contains(cause);
        assertThat(inLatin1("System.out.print(\"Lösung\");", "").verdict()).isEqualTo(Verdict.ACCEPTED);
        assertThat(inLatin1("char quote = '\"'; /* é */ return Answer.none(); // è\n", "")
                        .message())
                .isNotEmpty()
                .doesNotContain("UTF-8");
    }

    @Test
    void sourcesThatOverflowTheCompilersStackAreToldSo() {
        String nested = "int x = " + "(".repeat(200_000) + "1" + ")".repeat(200_000) + ";";
        String chained = "Object x = \"\"" + ".trim()".repeat(100_000) + ";";
        assertThat(List.of(nested, chained))
                .allSatisfy(code ->
                        assertThat(inLatin1(code, "").message()).contains("The compiler ran out of memory or time"));
    }

    @Test
    void aCompilerThatCrashesIsTheJudgesFault() throws IOException {
        try (ChildJvms jvms = ChildJvms.temporary()) {
            Map<String, byte[]> jar = new Unpacker(any -> true).zip("jar", ChildJvms.embedded(ChildJvms.COMPILER_JAR));
            jar.remove("frontier/compiler/MemoryFiles$ClassFile.class");
            Files.write(jvms.file(ChildJvms.COMPILER_JAR), Zips.pack(jar));
            Upload upload = Upload.of("First.java", Java.solver("First", "", "").getBytes(UTF_8));
            assertThatThrownBy(() -> new Intake(jvms).prepare(upload, List.of()))
                    .isInstanceOf(JudgeFault.class)
                    .hasMessageContaining("MemoryFiles");
        }
    }

    @Test
    void aWholeSubmissionKeepsOnlySoMuchTextAndStillExplainsItsFailures() {
        ProblemSet many = Sets.read(
                "{title: T, tasks: [{id: a, class: First, kind: solver, algorithm: any, probes: false, points: 1, instances: [{puzzle: 1 _, random: 1000, scramble: 1}]}]}",
                Map.of());
        String code = "System.out.print(\"x\".repeat(3000)); if (++runs > 900) throw new Error(\"y\".repeat(3000));";
        List<InstanceReport> instances = JUDGE.grade(many, Java.firstAndSecond(code, "static int runs;"))
                .tasks()
                .get(0)
                .instances();
        assertThat(instances.stream()
                        .mapToInt(one -> one.output().length() + one.message().length())
                        .sum())
                .isBetween(1_000_000, 1_100_000);
        assertThat(instances)
                .filteredOn(one -> one.output().equals(InstanceReport.OUTPUT_DROPPED))
                .hasSize(1);
        assertThat(instances.get(900).output()).hasSize(3000);
        assertThat(instances.get(999).message()).contains("threw").hasSize(InstanceReport.SHORT_MESSAGE_CHARS);
    }
}
