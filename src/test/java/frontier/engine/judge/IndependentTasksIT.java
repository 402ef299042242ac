package frontier.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.engine.process.RunnerLink;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A task's result depends only on what it can reach, so it can be run alone, on another core, or not again at all. */
class IndependentTasksIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final GradingListener NO_ONE = new GradingListener() {};

    private static ProblemSet solvers(String... classes) {
        return Sets.read(
                Stream.of(classes)
                        .map(name -> "{id: " + name.toLowerCase(Locale.ROOT) + ", class: " + name
                                + ", kind: solver, algorithm: any, probes: false, points: 1, instances: ["
                                + "{graph: {start: S, goals: [G], edges: [S G 1]}}]}")
                        .collect(Collectors.joining(", ", "{title: T, tasks: [", "]}")),
                Map.of());
    }

    private static String timeless(Object report) {
        return report.toString().replaceAll("(?i)millis=\\d+", "");
    }

    @Test
    void aTaskAloneOrOnAnotherRunnerGivesWhatItGaveAfterTheOthers() {
        ProblemSet set = Sets.read(
                """
                title: T
                tasks:
                 - {id: burner, class: Burner, kind: solver, algorithm: any, probes: false, points: 1,
                    instances: &one [{graph: {start: S, goals: [G], edges: [S G 1]}}]}
                 - {id: moody, class: Moody, kind: solver, algorithm: any, probes: false, points: 1, instances: *one}
                 - {id: again, class: Moody, kind: solver, algorithm: any, probes: false, points: 1, instances: *one}
                 - {id: guess, class: Guess, kind: heuristic, points: 1, instances: [{grid: yard.map, cases: ["0,0,149,149"]}]}
                """,
                Map.of(
                        "yard.map",
                        "type octile\nheight 150\nwidth 150\nmap\n" + (".".repeat(150) + "\n").repeat(148) + "."
                                + "@".repeat(149) + "\n" + ".".repeat(150) + "\n"));
        String show = "System.out.print(Stream.of(Mood.values()).map(mood -> mood + \" \" + mood.hashCode()).toList()"
                + " + \" \" + new Mood.Box().hashCode());";
        Map<String, byte[]> files = Java.bytes(Map.of(
                "Mood.java",
                "enum Mood { CALM, KEEN, SLY; static class Box {} }",
                // It runs the counter of identity hashes past the next task's slot.
                "Burner.java",
                Java.solver("Burner", "for (int i = 0; i < 50_000; i++) new int[0].hashCode();", ""),
                "Moody.java",
                "import java.util.stream.*; " + Java.solver("Moody", show, ""),
                "Guess.java",
                """
                        import frontier.api.*; import java.util.stream.*;
                        public class Guess implements GridHeuristic {
                            public void prepare(GridMap map) { %s }
                            public double estimate(Cell from, Cell goal) { return Math.abs(from.x() - goal.x()); }
                        }""".formatted(show)));
        Report inTurn;
        try (SubmissionRun run = JUDGE.load(set, files)) {
            inTurn = run.visible(NO_ONE, EarlierRuns.NONE).report();
        }
        assertThat(inTurn.allAccepted()).as(inTurn.toString()).isTrue();
        assertThat(inTurn.tasks().get(3).instances().get(0).output()).contains("SLY");

        for (TaskReport task : inTurn.tasks().subList(1, 4)) {
            List<TaskReport> alone = new ArrayList<>();
            try (SubmissionRun run = JUDGE.load(set, files)) {
                run.repeat(task.id(), false, new GradingListener() {
                    @Override
                    public void taskRun(TaskReport visible) {
                        alone.add(visible);
                    }
                });
            }
            assertThat(timeless(alone)).isEqualTo(timeless(List.of(task)));
        }

        AtomicInteger spares = new AtomicInteger(1);
        RunnerLink.Source withAnIdleCore = new RunnerLink.Source() {
            @Override
            public RunnerLink open(int heapMegabytes) {
                return JUDGE.pool().open(heapMegabytes);
            }

            @Override
            public Optional<RunnerLink> spare(int heapMegabytes) {
                return spares.getAndDecrement() > 0 ? Optional.of(open(heapMegabytes)) : Optional.empty();
            }
        };
        try (SubmissionRun run = JUDGE.load(set, files, withAnIdleCore)) {
            run.useIdleCores();
            assertThat(timeless(run.visible(NO_ONE, EarlierRuns.NONE).report())).isEqualTo(timeless(inTurn));
        }
        assertThat(spares).hasValueLessThan(1);
    }

    /** The files of a submission, given the revision of each part. */
    private static Map<String, byte[]> revision(Map<String, Integer> parts) {
        Map<String, String> files = new HashMap<>(Map.of(
                "Helped.java", Java.solver("Helped", "System.out.print(Helper.say());", ""),
                "Helper.java", "class Helper { static int say() { return Deeper.say(); } }",
                "Deeper.java", "class Deeper { static int say() { return " + parts.get("helper") + "; } }",
                "Inlined.java", Java.solver("Inlined", "System.out.print(Limits.MOST);", ""),
                "Limits.java", "class Limits { static final int MOST = " + parts.get("constant") + "; }",
                "Reading.java",
                        Java.solver(
                                "Reading",
                                "System.out.print(getClass().getResourceAsStream(\"/table.txt\").read());",
                                ""),
                "table.txt", Integer.toString(parts.get("resource") % 10),
                "Probing.java", Java.solver("Probing", """
                        for (String name : List.of("Extra", "Dee" + problem.start().toString().replace("S", "per")))
                            try { System.out.print(Class.forName(name).getDeclaredConstructor().newInstance().getClass()); }
                            catch (ClassNotFoundException e) { System.out.print("no " + name); }""", ""),
                "Unused.java", "class Unused { int n = " + parts.get("unused") + "; }"));
        if (parts.get("probed") % 2 == 1) {
            files.put("Extra.java", "class Extra { Extra() { System.out.print(" + parts.get("probed") + "); } }");
        }
        return Java.bytes(files);
    }

    @Test
    void afterRandomEditsEveryReusedResultEqualsAFreshOne() {
        ProblemSet set = solvers("Helped", "Inlined", "Reading", "Probing");
        List<String> parts = List.of("helper", "constant", "resource", "probed", "unused");
        Map<String, Integer> revisions = new HashMap<>();
        parts.forEach(part -> revisions.put(part, 0));
        // Each part is edited at least twice.
        List<String> edits =
                new ArrayList<>(Stream.concat(parts.stream(), parts.stream()).toList());
        Random random = new Random(20);
        Collections.shuffle(edits, random);
        edits.add(0, "unused");

        Map<List<String>, EarlierRuns.Result> known = new HashMap<>();
        Map<String, Set<String>> reusedAfter = new HashMap<>();
        for (String edit : edits) {
            revisions.merge(edit, 1, Integer::sum);
            Set<String> reused = new HashSet<>();
            SubmissionRun.Visible fresh;
            SubmissionRun.Visible thrifty;
            try (SubmissionRun run = JUDGE.load(set, revision(revisions))) {
                fresh = run.visible(NO_ONE, EarlierRuns.NONE);
            }
            try (SubmissionRun run = JUDGE.load(set, revision(revisions))) {
                thrifty = run.visible(NO_ONE, (task, inputs) -> {
                    Optional<EarlierRuns.Result> found = Optional.ofNullable(known.get(List.of(task, inputs)));
                    found.ifPresent(any -> reused.add(task));
                    return found;
                });
            }
            assertThat(fresh.report().allAccepted()).as(fresh.toString()).isTrue();
            assertThat(timeless(thrifty)).as("after %s, at %s", edit, revisions).isEqualTo(timeless(fresh));
            reusedAfter.put(edit, reused);
            thrifty.report()
                    .tasks()
                    .forEach(task -> known.put(
                            List.of(task.id(), thrifty.inputs().get(task.id())),
                            new EarlierRuns.Result(task.instances(), null)));
        }
        assertThat(reusedAfter.get("unused")).containsExactlyInAnyOrder("helped", "inlined", "reading", "probing");
        assertThat(reusedAfter.get("helper")).containsExactly("inlined");
        assertThat(reusedAfter.get("constant")).containsExactly("helped");
        assertThat(reusedAfter.get("resource")).containsExactlyInAnyOrder("helped", "inlined");
    }

    @Test
    void theRegisterOfLoggingLevelsCarriesNothingToTheNextTask() {
        Map<String, byte[]> files = Java.compile(Map.of(
                "First.java",
                Java.solver("First", "kept = new java.util.logging.Level(\"BOX\", 5) {};", "static Object kept;"),
                "Second.java",
                Java.solver("Second", """
                        for (String name : List.of("INFO", "800", "5", "BOX"))
                            try { System.out.print(java.util.logging.Level.parse(name) + " "); }
                            catch (IllegalArgumentException e) { System.out.print(e.getMessage()); }""", "")));
        assertThat(JUDGE.grade(solvers("First", "Second"), files)
                        .tasks()
                        .get(1)
                        .instances()
                        .get(0)
                        .output())
                .isEqualTo("INFO INFO 5 Bad level \"BOX\"");
    }

    @Test
    void aResultThatDependsOnTheMachineIsNotOfferedForReuse() {
        Map<String, byte[]> files = Java.firstAndSecond("Object vast = new long[1 << 28];", "");
        try (SubmissionRun run = JUDGE.load(solvers("First", "Second"), files)) {
            SubmissionRun.Visible visible = run.visible(NO_ONE, EarlierRuns.NONE);
            assertThat(visible.report().tasks().get(0).verdict()).isEqualTo(Verdict.OUT_OF_MEMORY);
            assertThat(visible.inputs()).containsOnlyKeys("second");
        }
    }

    @Test
    void aDeepRecursionPassesWhateverFrameTheJitGivesItsMethod() {
        String seldom = IntStream.rangeClosed(1, 9)
                .mapToObj("if (n == -%d) all = new ArrayList<>(List.of(n, all.size()));"::formatted)
                .collect(Collectors.joining());
        String members =
                "static int down(int n, List<Object> all) {" + seldom + " return n <= 0 ? 0 : 1 + down(n - 1, all); }";
        // No runner of this size is kept warm, and a new one optimises late.
        ProblemSet set = Sets.read("heapMegabytes: 128\n" + Sets.twoTasks("probes: false,"), Map.of())
                .only(List.of("first"));
        // The shallow calls and the wait have the quick compiler take the method before the deep one.
        String code =
                "down(-1, new ArrayList<>()); down(1000, null); long x = 1; for (int i = 0; i < 40_000_000; i++) x = x * 31 % 1000003;"
                        + " System.out.print(down(240_000, null));";
        TaskReport task =
                JUDGE.grade(set, Java.firstAndSecond(code, members)).tasks().get(0);
        assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
        assertThat(task.instances().get(0).output()).isEqualTo("240000");
    }
}
