package frontier.engine.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.common.Unpacker;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.testing.Java;
import frontier.testing.NewerJdk;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Class files from compilers older and newer than the server's Java. */
class OtherCompilersIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final ProblemSet SET = Sets.read(Sets.twoTasks(""), Map.of());

    @TempDir
    Path folder;

    private static void expect(Map<String, byte[]> classes, Verdict verdict, String... message) {
        TaskReport task = JUDGE.grade(SET, classes).tasks().get(0);
        assertThat(task.verdict()).as(task.message()).isEqualTo(verdict);
        Arrays.stream(message).forEach(part -> assertThat(task.message()).contains(part));
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 11, 18, 21, 25})
    void anyClassVersionIsJudged(int release) {
        // The API has records, which no compiler reads for an older target, so only the solver's helper is old.
        Map<String, byte[]> classes = Java.compile(Map.of(
                "First.java",
                Java.solver("First", "Old.run();", ""),
                "Old.java",
                "class Old { static void run() {} }"));
        classes.putAll(Java.compile(
                Map.of(
                        "Old.java",
                        "class Old { private int n; class In { int m = n; } static void run() {"
                                + " Runnable r = () -> System.out.print(\"a\" + new Old().new In().m); r.run(); } }"),
                "--release",
                Integer.toString(Math.min(release, 17))));
        if (release > 17) {
            classes.values().forEach(bytes -> bytes[7] = (byte) (44 + release));
        }
        expect(classes, Verdict.ACCEPTED);
    }

    /** Compiles with default settings on a newer JDK. */
    private Map<String, byte[]> newer(String code, String members) throws IOException, InterruptedException {

        Path source = Files.writeString(folder.resolve("First.java"), Java.solver("First", code, members));
        Process process = new ProcessBuilder(NewerJdk.javac().toString(), "-cp", "target/classes", source.toString())
                .redirectErrorStream(true)
                .start();
        String errors = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(errors).isZero();
        return new Unpacker(name -> name.endsWith(".class")).folder(folder);
    }

    @Test
    void java17CodeFromANewerCompilerIsAccepted() throws Exception {
        String code = """
                Way way = Way.UP; Comparable<String> c = "a"; Collection<Integer> any = way == null ? new ArrayList<>() : new ArrayDeque<>();
                var either = way == null ? new ArrayList<Integer>() : new ArrayDeque<Integer>(); either.add(1);
                System.out.print(switch (way) { case UP -> new Pair(1, c); case DOWN -> null; } + c.toString() + any.hashCode() + new In().n);
                """;
        expect(
                newer(code, "enum Way { UP, DOWN } record Pair(int a, Object b) {} class In { int n; }"),
                Verdict.ACCEPTED);
    }

    @Test
    void aNewerMethodIsNamed() throws Exception {
        expect(
                newer("List.of(1).getFirst();", ""),
                Verdict.COMPILE_ERROR,
                "java.util.List.getFirst",
                "--release 17",
                "First.java:4");
    }

    @Test
    void aNewerSwitchIsNamed() throws Exception {
        expect(
                newer("switch ((Object) problem) { case String s -> {} default -> {} }", ""),
                Verdict.COMPILE_ERROR,
                "pattern matching",
                "--release 17");
    }
}
