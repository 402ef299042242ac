package frontier.catalog.domains.own;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import frontier.engine.host.DomainFault;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.testing.Java;
import frontier.testing.OwnDomains;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A domain's faults are never a student's verdict, and a student's are never the domain's. */
class DomainBlameIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final String SOLVER = "kind: solver, algorithm: any, probes: false";

    /** Goes to the end of the lane, where no reference or sample does, before it walks the road. */
    private static final String WANDERER = """
            import frontier.api.*; import java.util.*;
            public class A implements Solver {
                public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
                    %s
                    Set<S> seen = new HashSet<>(Set.of(problem.start()));
                    Deque<S> open = new ArrayDeque<>(seen);
                    while (!open.isEmpty()) {
                        for (Step<S> step : problem.successors(open.pop())) {
                            if (seen.add(step.state())) open.push(step.state());
                        }
                    }
                    return Answer.cost(20);
                }
            }""";

    private static final String HEURISTIC = """
            import frontier.api.*;
            public class A implements DomainHeuristic<Faulty.Spot> {
                public double estimate(Faulty.Spot spot) { %s }
            }""";

    private static ProblemSet held;

    @BeforeAll
    static void compile() {
        held = set(SOLVER, "{domain: Faulty, text: none 0}");
    }

    private static ProblemSet set(String keys, String entries) {
        return JUDGE.read(
                OwnDomains.set("Faulty", "{id: a, class: A, points: 1, " + keys + ", instances: [" + entries + "]}"));
    }

    /** As class files, with the copy of the domain that they were compiled against. */
    private static TaskReport grade(ProblemSet set, String source) {
        Map<String, String> sources = Map.of("A.java", source, "Faulty.java", OwnDomains.source("Faulty"));
        return JUDGE.grade(set, Java.compile(sources)).tasks().get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            throws      | a pothole
            loop        | did not return
            heap        | MB
            random-cost | other moves or estimates
            """)
    void aFaultThatOnlyAStudentMeetsIsTheSets(String fault, String message) {
        ProblemSet set = set(SOLVER, "{domain: Faulty, text: " + fault + " -4000}");
        assertThatThrownBy(() -> grade(set, WANDERER.formatted("Math.random();")))
                .isInstanceOf(DomainFault.class)
                .hasMessageContainingAll("Faulty", fault + " -4000", message);
    }

    @Test
    void theDomainsStepsAndTimeAreNotTheStudents() {
        String keys = SOLVER + ", cpuSeconds: 1, taskCpuSeconds: 1";
        List<InstanceReport> runs = grade(
                        set(keys, "{domain: Faulty, text: none 99}, {domain: Faulty, text: slow 99}"),
                        WANDERER.formatted(""))
                .instances();
        assertThat(runs).extracting(InstanceReport::verdict).containsOnly(Verdict.ACCEPTED);
        assertThat(runs.get(1).steps()).isCloseTo(runs.get(0).steps(), withinPercentage(1));
    }

    @Test
    void aSolverThatFillsTheHeapHasItsVerdict() {
        String hoard =
                "List<Object> all = new ArrayList<>(); while (all.size() >= 0) { problem.successors(problem.start()); all.add(new long[9000]); }";
        assertThat(grade(held, WANDERER.formatted(hoard)).verdict()).isEqualTo(Verdict.OUT_OF_MEMORY);
    }

    @Test
    void anAuditThatCannotFitIsTheSetsFault() {
        ProblemSet set = JUDGE.read(Sets.files(
                "{title: T, heapMegabytes: 64, tasks: [{id: a, class: A, kind: heuristic, points: 1, instances: [{domain: Faulty, text: heavy 0}]}]}",
                Map.of("domain/Faulty.java", OwnDomains.source("Faulty"))));
        assertThatThrownBy(() -> grade(set, HEURISTIC.formatted("return 20 - spot.at;")))
                .isInstanceOf(DomainFault.class)
                .hasMessageContaining("of a student's 64 MB for the audit");
    }

    @Test
    void aSolverSharesNoFieldWithTheDomainAndLearnsNothingOfAHiddenInstance() {
        String spy =
                "System.out.print(Faulty.lastText + '|' + problem.start() + '|' + problem.successors(problem.start()));"
                        + " Faulty.lastText = \"a longer text\";";
        TaskReport task = grade(set(SOLVER, "{domain: Faulty, text: none 77, hidden: true}"), WANDERER.formatted(spy));
        assertThat(task.verdict()).isEqualTo(Verdict.ACCEPTED);
        assertThat(task.instances().get(0).output()).startsWith("|#0|").doesNotContain("spot", "to 1", "77");
    }

    @Test
    void aStudentsCopyOfTheDomainIsIgnored() {
        Map<String, String> sources = new HashMap<>(Map.of(
                "A.java",
                HEURISTIC.formatted("return new Faulty().toGoal(new Faulty().read(\"none 0\")).estimate(spot);"),
                "Faulty.java",
                OwnDomains.source("Faulty").replace("(words[1]), 20)", "(words[1]), 1)")));
        ProblemSet set = set("kind: heuristic, equals: toGoal", "{domain: Faulty, text: none 0}");
        for (Map<String, byte[]> upload : List.of(Java.bytes(sources), Java.compile(sources))) {
            InstanceReport run =
                    JUDGE.grade(set, upload).tasks().get(0).instances().get(0);
            assertThat(run.verdict()).as(run.message()).isEqualTo(Verdict.ACCEPTED);
            assertThat(run.cost()).isEqualTo(20);
        }
    }

    @Test
    void aHeuristicThatChangesAStateIsToldSo() {
        TaskReport task = grade(
                set("kind: heuristic", "{domain: Faulty, text: none 0}"),
                HEURISTIC.formatted("return spot.at == 3 ? spot.at++ : 1;"));
        assertThat(task.verdict()).isEqualTo(Verdict.WRONG_ANSWER);
        assertThat(task.message()).contains("change a state");
    }

    @Test
    void whatAStudentMakesTheDomainThrowIsTheirOwn() {
        TaskReport task = grade(
                set("kind: heuristic", "{domain: Faulty, text: none 0}"),
                HEURISTIC.formatted("return new Faulty().read(\"throws 0\").successors(spot).size();"));
        assertThat(task.verdict()).isEqualTo(Verdict.EXCEPTION);
        assertThat(task.message()).contains("a pothole", "A.java:3");
    }
}
