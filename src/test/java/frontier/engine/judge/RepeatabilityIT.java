package frontier.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RepeatabilityIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    /** Its ties, and so its expansions, depend on everything that a JVM usually varies. */
    private static final String FICKLE = """
            import frontier.api.*;
            import java.util.*;

            public class AStar implements Solver {
                enum Mood { CALM, KEEN, ODD, SLY, WARY }
                static class Node<S> { S state; double g, f; int[] tag = new int[1]; }

                public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
                    int early = new int[0].hashCode();
                    Random random = new Random();
                    Map<Mood, Integer> moods = new HashMap<>();
                    for (Mood mood : Set.of(Mood.values())) moods.put(mood, moods.size());
                    int salt = moods.values().iterator().next() + Set.of("a", "b", "c", "d").iterator().next().charAt(0);
                    System.out.println(early + " " + moods + " " + Mood.ODD.hashCode() + " " + new Node<S>() + " " + new Object() + " "
                            + random.nextInt() + " " + Math.random() + " " + System.nanoTime() + Map.of(1, 2, 3, 4, 5, 6));
                    Map<S, Double> best = new HashMap<>(Map.of(problem.start(), 0.0));
                    TreeMap<Double, Set<Node<S>>> open = new TreeMap<>();
                    Node<S> root = new Node<>();
                    root.state = problem.start();
                    open.put(0.0, new HashSet<>(Set.of(root)));
                    while (!open.isEmpty()) {
                        Set<Node<S>> tied = open.firstEntry().getValue();
                        long skip = (random.nextInt(3) + salt + System.nanoTime()) % tied.size();
                        Node<S> node = tied.stream().skip(skip).findFirst().get();
                        tied.remove(node);
                        if (tied.isEmpty()) open.pollFirstEntry();
                        if (problem.isGoal(node.state)) return Answer.cost(node.g);
                        for (Step<S> step : problem.successors(node.state)) {
                            Node<S> child = new Node<>();
                            child.state = step.state();
                            child.g = node.g + step.cost();
                            if (child.g < best.getOrDefault(child.state, 1e9)) {
                                best.put(child.state, child.g);
                                open.computeIfAbsent(child.g + toGoal.estimate(child.state), f -> new HashSet<>()).add(child);
                            }
                        }
                        if (node.tag.hashCode() % 2 == 0) salt++;
                    }
                    return Answer.none();
                }
            }
            """;

    @Test
    void twentyRunsGiveOneReportWhetherOrNotTheCoresAreBusy() throws IOException, InterruptedException {
        ProblemSet set = Sets.read("""
                title: Caves
                tasks: [{id: astar, class: AStar, kind: solver, algorithm: astar, points: 1,
                         instances: [{grid: caves.map, random: 5, diagonal: 1.5}]}]
                """, Map.of("caves.map", Files.readString(Sets.PATHFINDING.resolve("caves.map"))));
        Map<String, byte[]> classes = Java.compile(Map.of("AStar.java", FICKLE));
        Set<String> reports = new HashSet<>();
        Runnable tenRuns = () -> IntStream.range(0, 10)
                .forEach(run -> reports.add(JUDGE.grade(set, classes).toString().replaceAll("millis=\\d+", "")));
        tenRuns.run();
        AtomicBoolean busy = new AtomicBoolean(true);
        List<Thread> load = Stream.generate(() -> new Thread(() -> {
                    while (busy.get()) {
                        Thread.onSpinWait();
                    }
                }))
                .limit(Runtime.getRuntime().availableProcessors())
                .toList();
        load.forEach(Thread::start);
        try {
            tenRuns.run();
        } finally {
            busy.set(false);
            for (Thread thread : load) {
                thread.join();
            }
        }
        assertThat(reports)
                .singleElement()
                .asString()
                .startsWith("Report[score=1.0")
                .containsPattern("steps=\\d{6}");
    }

    @Test
    void theDefaultBudgetIsTwentyTimesWhatAPlainSolutionNeeds() throws IOException {
        ProblemSet set = Sets.pathfinding();
        Report report = JUDGE.grade(set, Java.compile(Sets.TEXTBOOK));
        assertThat(report.allAccepted()).isTrue();
        assertThat(report.tasks())
                .flatExtracting(TaskReport::instances)
                .allMatch(used -> used.steps() > 0 && used.budgetUsed() <= 0.05)
                .anyMatch(used -> used.budgetUsed() > 0);
    }

    @Test
    void aHiddenInstanceThatIsKeptReachesNothingThatAStudentSees() {
        String keep = "Vault.seen += problem.start() + \" \"; System.out.print(Vault.seen);"
                + " if (Vault.seen.contains(\"#0\")) throw new Error(Vault.seen);";
        Report report = JUDGE.grade(
                Sets.read(Sets.twoTasks(""), Map.of()),
                Java.compile(Map.of(
                        "First.java", Java.solver("First", keep, ""),
                        "Second.java", Java.solver("Second", keep, ""),
                        "Vault.java", "class Vault { static String seen = \"\"; }")));
        assertThat(report.toString()).contains("Error: #0");
        assertThat(report.forStudent(false).allAccepted()).isTrue();
        for (boolean released : List.of(false, true)) {
            assertThat(report.forStudent(released).toString()).doesNotContain("#0", "vault");
            assertThat(report.forStudent(released).tasks())
                    .allMatch(task -> task.instances().get(0).output().equals("S "));
        }
    }
}
