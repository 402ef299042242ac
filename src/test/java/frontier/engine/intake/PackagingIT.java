package frontier.engine.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.common.Unpacker;
import frontier.common.Zips;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.engine.process.ChildJvms;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The many ways in which students pack the same solver, and the near misses. */
class PackagingIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final ProblemSet SET = Sets.read(Sets.twoTasks(""), Map.of());
    private static final String HELPER = "class Helper { static int twice(int n) { return 2 * n; } } // Zoë\n";
    private static final String FIRST = Java.solver("First", "System.out.print(Helper.twice(21));", "");
    private static final String SECOND = Java.solver("Second", "", "");
    private static final Map<String, String> SOURCES =
            Map.of("First.java", FIRST, "Second.java", SECOND, "Helper.java", HELPER);
    private static final Map<String, byte[]> CLASSES = Java.compile(SOURCES);
    private static final Map<String, byte[]> STALE = Java.firstAndSecond("return null;", "");
    private static Report clean;

    private static Map<String, byte[]> under(String prefix, Map<String, byte[]> files) {
        return files.entrySet().stream().collect(Collectors.toMap(file -> prefix + file.getKey(), Map.Entry::getValue));
    }

    private static Map<String, byte[]> all(List<Map<String, byte[]>> parts) {
        Map<String, byte[]> files = new TreeMap<>();
        parts.forEach(files::putAll);
        return files;
    }

    private static Map<String, String> edited(UnaryOperator<String> edit) {
        Map<String, String> sources = new TreeMap<>(SOURCES);
        sources.replaceAll((name, text) -> edit.apply(text));
        return sources;
    }

    private static Map<String, byte[]> without(String name, Map<String, byte[]> files) {
        Map<String, byte[]> rest = new TreeMap<>(files);
        rest.remove(name);
        return rest;
    }

    private static Named<Map<String, byte[]>> way(String name, List<Map<String, byte[]>> parts) {
        return Named.of(name, all(parts));
    }

    static Stream<Named<Map<String, byte[]>>> packings() {
        Map<String, byte[]> sources = Java.bytes(SOURCES);
        Map<String, byte[]> manifest = Java.bytes(Map.of(
                "META-INF/MANIFEST.MF",
                "Manifest-Version: 1.0\r\nMain-Class: Gone\r\n",
                "META-INF/maven/a/b/pom.xml",
                "<project/>"));
        Map<String, byte[]> library =
                Map.of("helper.jar", Zips.pack(Map.of("Helper.class", CLASSES.get("Helper.class"))));
        Map<String, byte[]> litter = Java.bytes(Map.of(
                "__MACOSX/p/src/main/java/._First.java", "\0\5\26\7",
                "p/.DS_Store", "\0",
                "p/.git/objects/ab/First.java", "nonsense",
                "p/.mvn/wrapper/maven-wrapper.jar", "nonsense",
                "p/src/main/java/module-info.java", "module p { requires junit; }",
                "p/src/test/java/First.java", "import org.junit.Test; class First {}",
                "p/test/FirstTest.java", "import org.junit.Test; class FirstTest { First first; }"));
        return Stream.of(
                way("Maven, Gradle or IDE jar", List.of(CLASSES, manifest)),
                way(
                        "fat jar with our API",
                        List.of(CLASSES, new Unpacker(any -> true).zip("api", ChildJvms.embedded(ChildJvms.API_JAR)))),
                way("in a package", List.of(Java.compile(edited(text -> "package edu.hw1; " + text)))),
                way("in a package named frontier", List.of(Java.compile(edited(text -> "package frontier; " + text)))),
                way("not public", List.of(Java.compile(edited(text -> text.replace("public class", "class"))))),
                way(
                        "target/classes",
                        List.of(under("p/target/classes/", CLASSES), under("p/target/test-classes/", STALE))),
                way("out/production", List.of(under("out/production/p/", CLASSES))),
                way(
                        "Spring Boot jar",
                        List.of(
                                under("BOOT-INF/classes/", without("Helper.class", CLASSES)),
                                under("BOOT-INF/lib/", library))),
                way("backslashes", List.of(under("p\\bin\\", CLASSES))),
                way("paths that climb out", List.of(under("../../", CLASSES))),
                way("zip holding a jar", List.of(Map.of("hand in/solver.JAR", Zips.pack(CLASSES)))),
                way(
                        "project with stale classes",
                        List.of(
                                under("p/src/main/java/", sources),
                                under("p/target/classes/", STALE),
                                Map.of("p/target/p.jar", Zips.pack(STALE)),
                                litter)),
                way(
                        "sources with a library",
                        List.of(under("src/", without("Helper.java", sources)), under("lib/", library))),
                way(
                        "sources beside last time's zip",
                        List.of(
                                under("src/", sources),
                                Map.of("old.zip", Zips.pack(Java.bytes(edited(text -> text.replace("2 * n", "0"))))))),
                way(
                        "a stray broken archive",
                        List.of(
                                sources,
                                Map.of("lib/junit.jar", "version 1".getBytes(UTF_8), "submission.zip", new byte[0]))),
                way(
                        "in a package named test",
                        List.of(under("src/test/", Java.bytes(edited(text -> "package test; " + text))))),
                way("in the API's package", List.of(Java.bytes(edited(text -> "package frontier.api; " + text)))),
                way(
                        "sources in UTF-16",
                        List.of(
                                sources,
                                Map.of("Helper.java", HELPER.getBytes(java.nio.charset.StandardCharsets.UTF_16)))),
                way(
                        "IntelliJ's annotations",
                        List.of(
                                sources,
                                Java.bytes(Map.of("Helper.java", "@org.jetbrains.annotations.NotNull " + HELPER)))),
                way("sources twice", List.of(sources, under("backup/", sources))),
                way(
                        "sources with a BOM and CRLF",
                        List.of(Java.bytes(edited(text -> "\uFEFF" + text.replace("\n", "\r\n"))))),
                way("sources in Windows-1252", List.of(sources, Map.of("Helper.java", HELPER.getBytes(ISO_8859_1)))),
                way(
                        "a source renamed by a browser",
                        List.of(without("First.java", sources), Java.bytes(Map.of("First (1).java", FIRST)))),
                way(
                        "sources with our API's",
                        List.of(
                                sources,
                                under(
                                        "frontier/api/",
                                        new Unpacker(any -> true).folder(Path.of("sandbox/frontier/api"))))));
    }

    private static String timeless(Report report) {
        return report.toString().replaceAll("millis=\\d+", "");
    }

    @BeforeAll
    static void gradeACleanJar() {
        clean = JUDGE.grade(SET, CLASSES);
        assertThat(clean.allAccepted()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("packings")
    void givesTheSameReportAsACleanJar(Map<String, byte[]> files) {
        assertThat(timeless(JUDGE.grade(SET, files))).isEqualTo(timeless(clean));
    }

    @Test
    void looseSourceFilesAreOneUpload(@TempDir Path folder) throws IOException {
        Java.write(folder, Java.bytes(SOURCES));
        Upload upload =
                Upload.read(SOURCES.keySet().stream().map(folder::resolve).toList());
        assertThat(JUDGE.grade(SET, upload).allAccepted()).isTrue();
    }

    @Test
    void aBundledLibraryWorksThoughMuchOfItIsForbidden() throws Exception {
        Path library = Path.of(StringUtils.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        String code =
                "System.out.print(org.apache.commons.lang3.tuple.Pair.of(1, org.apache.commons.lang3.StringUtils.reverse(\"ab\")));";
        Map<String, byte[]> files = all(List.of(
                Java.bytes(Map.of("First.java", Java.solver("First", code, ""))),
                new Unpacker(any -> true).zip("library", Files.readAllBytes(library))));
        TaskReport task = JUDGE.grade(SET, files).tasks().get(0);
        assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
        assertThat(task.instances().get(0).output()).isEqualTo("(1,ba)");
    }

    @Test
    void aCompileErrorCostsOnlyTheTasksThatDependOnItsFile() {
        Map<String, String> sources = new TreeMap<>(SOURCES);
        sources.put("Helper.java", "class Helper {\n  static int twice(int n) { return 2 * n }\n}");
        sources.put("Scratch.java", "class Scratch { int x = \"text\"; }");
        Report report = JUDGE.grade(SET, all(List.of(Java.bytes(sources), under("bin/", CLASSES))));
        assertThat(report.tasks())
                .extracting(TaskReport::verdict)
                .containsExactly(Verdict.COMPILE_ERROR, Verdict.ACCEPTED);
        assertThat(report.tasks().get(0).message())
                .isEqualTo("Helper.java, line 2: ';' expected\n    static int twice(int n) { return 2 * n }");
    }

    @Test
    void anAnnotationProcessorInTheUploadIsNeverRun(@TempDir Path folder) {
        Path marker = folder.resolve("marker");
        Map<String, byte[]> processor = Java.compile(Map.of("Spy.java", """
                public class Spy extends javax.annotation.processing.AbstractProcessor {
                    public Spy() throws Exception { new java.io.File("%s").createNewFile(); }
                    public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> types,
                            javax.annotation.processing.RoundEnvironment round) { return false; }
                }""".formatted(marker)));
        Map<String, byte[]> service =
                Java.bytes(Map.of("META-INF/services/javax.annotation.processing.Processor", "Spy"));
        assertThat(JUDGE.grade(SET, all(List.of(Java.bytes(SOURCES), processor, service)))
                        .allAccepted())
                .isTrue();
        assertThat(marker).doesNotExist();
    }

    @Test
    void sourcesThatOverwhelmTheCompilerGetAVerdict() {
        String deep = "class Deep { int x = " + "(".repeat(300_000) + "1" + ")".repeat(300_000) + "; }";
        Report report = JUDGE.grade(SET, Java.bytes(Map.of("First.java", deep)));
        assertThat(report.tasks().get(0).verdict()).isEqualTo(Verdict.COMPILE_ERROR);
        assertThat(report.tasks().get(0).message()).contains("ran out of memory or time");
    }

    static Stream<Arguments> nearMisses() {
        Function<String, Map<String, byte[]>> one =
                source -> Java.compile(Map.of("Any.java", source.replace("public class", "class")));
        String first = Java.solver("First", "", "");
        return Stream.of(
                Arguments.of(
                        one.apply(Java.solver("MySearch", "", "")),
                        Verdict.NOT_SUBMITTED,
                        "These implement Solver: MySearch."),
                Arguments.of(
                        one.apply(Java.solver("first", "", "")),
                        Verdict.NOT_SUBMITTED,
                        "letter case matters: rename it to First"),
                Arguments.of(
                        all(List.of(one.apply("package a;" + first), one.apply("package b;" + first))),
                        Verdict.COMPILE_ERROR,
                        "More than one class is named First: a.First, b.First."),
                Arguments.of(
                        all(List.of(under("bin/", CLASSES), under("old/", STALE))),
                        Verdict.COMPILE_ERROR,
                        "two different builds of First"),
                Arguments.of(
                        one.apply(Java.solver("First", "", "First(int size) {}")),
                        Verdict.COMPILE_ERROR,
                        "Add \"public First() {}\""),
                Arguments.of(
                        one.apply("abstract class First implements frontier.api.Solver {}"),
                        Verdict.COMPILE_ERROR,
                        "is abstract"),
                Arguments.of(
                        one.apply("abstract class First implements frontier.api.TwoWaySolver {}"),
                        Verdict.COMPILE_ERROR,
                        "does not implement frontier.api.Solver; it has frontier.api.TwoWaySolver instead"),
                Arguments.of(
                        all(List.of(
                                under("src/", Java.bytes(SOURCES)),
                                Java.bytes(Map.of("old/Helper.java", "class Helper {}")))),
                        Verdict.COMPILE_ERROR,
                        "Helper is in both old/Helper.java and src/Helper.java"),
                Arguments.of(
                        Java.bytes(Map.of("First.java", Java.solver("First", "List.of(1).getLast();", ""))),
                        Verdict.COMPILE_ERROR,
                        "--release 17"),
                Arguments.of(
                        Java.bytes(Map.of("X.java", "class " + "X".repeat(70_000) + " {}")),
                        Verdict.COMPILE_ERROR,
                        "ran out of"),
                Arguments.of(
                        without("Helper.class", CLASSES),
                        Verdict.COMPILE_ERROR,
                        "Helper.twice, but that class is not in the upload"),
                Arguments.of(
                        Map.of("First.class", Arrays.copyOf(CLASSES.get("First.class"), 99)),
                        Verdict.COMPILE_ERROR,
                        "First.class is damaged or cut short"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("nearMisses")
    void aNearMissIsExplained(Map<String, byte[]> files, Verdict verdict, String message) {
        TaskReport task = JUDGE.grade(SET, files).tasks().get(0);
        assertThat(task.message()).contains(message);
        assertThat(task.verdict()).isEqualTo(verdict);
    }
}
