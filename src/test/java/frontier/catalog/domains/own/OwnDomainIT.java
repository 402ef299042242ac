package frontier.catalog.domains.own;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.common.BadFileException;
import frontier.engine.extension.Domain.Question;
import frontier.engine.intake.Upload;
import frontier.engine.judge.Fingerprints;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.Verdict;
import frontier.engine.viewer.oracle.Oracle;
import frontier.engine.viewer.oracle.Reply;
import frontier.space.Definition;
import frontier.testing.Java;
import frontier.testing.OwnDomains;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import frontier.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A set's own domain gets what a built-in one has. {@code -Dfrontier.rows=all} takes every level of Microban's table. */
class OwnDomainIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final int MOST_STATES_OF_A_SAMPLED_LEVEL = 6000;

    private static String solvers(String entries) {
        return """
                {id: astar, class: AStar, kind: solver, algorithm: astar, points: 1, probes: false, instances: &all [%s]},
                {id: biastar, class: BiAStar, kind: solver, algorithm: biastar, points: 1, probes: false, instances: *all},
                {id: mm, class: MM, kind: solver, algorithm: mm, points: 1, probes: false, instances: *all}""".formatted(entries);
    }

    private static SetFiles sokoban(String task, Map<String, String> others) throws IOException {
        Map<String, String> files = new HashMap<>(others);
        for (String name : List.of("domain/Sokoban.java", "domain/SokobanRooms.java")) {
            files.put(name, Files.readString(OwnDomains.SOKOBAN.resolve(name)));
        }
        return Sets.files("{title: T, tasks: [" + task + "]}", files);
    }

    @Test
    void microbanHasItsMoveCountsAndBands() throws IOException {
        List<Map<String, String>> rows = SharedData.table("sokoban/expected.tsv").stream()
                .filter(row -> "all".equals(System.getProperty("frontier.rows"))
                        || Integer.parseInt(row.get("g_le")) <= MOST_STATES_OF_A_SAMPLED_LEVEL)
                .toList();
        SetFiles files = sokoban(
                "{id: bfs, class: BreadthFirst, kind: solver, algorithm: bfs, points: 1, instances: [{domain: Sokoban, cases: m.xsb, pick: %s}]}"
                        .formatted(rows.stream().map(row -> row.get("level")).toList()),
                Map.of("m.xsb", SharedData.text("sokoban/microban.xsb")));
        TaskReport task = JUDGE.grade(JUDGE.read(files), Upload.read(OwnDomains.SOKOBAN.resolve("solutions/textbook")))
                .tasks()
                .get(0);
        assertThat(rows).hasSizeGreaterThan(20);
        assertThat(task.instances()).zipSatisfy(rows, (run, row) -> {
            assertThat(run.verdict()).as(run.message()).isEqualTo(Verdict.ACCEPTED);
            assertThat(run.cost()).as(row.get("level")).isEqualTo(Double.parseDouble(row.get("moves")));
            assertThat(run.expansions())
                    .isBetween(Long.parseLong(row.get("g_lt")), Long.parseLong(row.get("g_le")) - 1);
        });
    }

    @Test
    void levelsReadAlikeHoweverTheyWereSaved() throws IOException {
        String clean = Files.readString(OwnDomains.SOKOBAN.resolve("levels.xsb"));
        String task = "{id: a, class: A, kind: planner, points: 1, instances: [{domain: Sokoban, cases: l.xsb}]}";
        ProblemSet expected = JUDGE.read(sokoban(task, Map.of("l.xsb", clean)));
        assertThat(expected.tasks().get(0).instances().get(1).origin()).isEqualTo("l.xsb, line 9");
        for (String saved :
                List.of("\uFEFF" + clean, clean.replace("\n", "\r\n"), clean.replace('\n', '\r'), clean.strip())) {
            assertThat(Fingerprints.of(JUDGE.read(sokoban(task, Map.of("l.xsb", saved)))
                            .tasks()
                            .get(0)))
                    .isEqualTo(Fingerprints.of(expected.tasks().get(0)));
        }
    }

    @Test
    void theSlidingPuzzleGetsTheReportOfTheBuiltInOne() {
        List<String> boards = List.of(
                "1 2 / 3 _", "2 1 / 3 _", "8 6 7 / 2 5 4 / 3 _ 1", "5 1 3 4 / 9 2 7 8 / 13 6 11 12 / 10 _ 14 15");
        Report own = JUDGE.grade(
                JUDGE.read(
                        OwnDomains.set("SlidingTiles", solvers(entries("{domain: SlidingTiles, text: %s}", boards)))),
                Upload.read(Sets.TEXTBOOK));
        Report builtIn = JUDGE.grade(
                Sets.read("{title: T, tasks: [" + solvers(entries("{puzzle: %s}", boards)) + "]}", Map.of()),
                Upload.read(Sets.TEXTBOOK));
        assertThat(own.allAccepted()).isTrue();
        assertThat(own)
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*\\.(name|millis)")
                .isEqualTo(builtIn);
    }

    private static String entries(String form, List<String> texts) {
        return texts.stream().map(form::formatted).collect(Collectors.joining(", "));
    }

    @Test
    void missionariesCrossInThePublishedNumberOfTrips() {
        assertThat(OwnDomains.source("Missionaries").lines()).hasSizeLessThan(100);
        ProblemSet set = JUDGE.read(OwnDomains.set(
                "Missionaries",
                solvers(entries("{domain: Missionaries, text: %s}", List.of("3 2", "4 2", "4 3", "5 3")))));
        assertThat(JUDGE.grade(set, Upload.read(Sets.TEXTBOOK)).tasks())
                .hasSize(3)
                .allSatisfy(task -> {
                    assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
                    assertThat(task.instances())
                            .extracting(InstanceReport::cost)
                            .containsExactly(11.0, -1.0, 9.0, 11.0);
                });

        Definition three = set.tasks().get(0).instances().get(0).definition();
        Oracle oracle = new Oracle(JUDGE.catalog());
        Reply reply = oracle.ask(three, new Question(" 0M 2C>0M 1C ", null));
        assertThat(reply.distance()).isEqualTo(9);
        assertThat(reply.path()).hasSize(10);
        assertThat(reply.successors())
                .extracting(next -> next.question().state())
                .contains("0M 2C > 0M 1C > 0M 2C");
        assertThatThrownBy(() -> oracle.ask(three, new Question("0M 2C > 2M 0C", null)))
                .isInstanceOf(BadFileException.class)
                .hasMessage("Action 2: \"2M 0C\" cannot be done. The actions there are 0M 1C, 0M 2C.");
    }

    /** The board is the one with the longest solution, 51 moves, in Michael Fogleman's enumeration of them all. */
    @Test
    void rushHourTakesEveryKindOfTask() throws IOException {
        assertThat(OwnDomains.source("RushHour").lines()).hasSizeLessThan(100);
        ProblemSet set = JUDGE.read(OwnDomains.set("RushHour", """
                {id: astar, class: AStar, kind: solver, algorithm: astar, points: 1, instances: &all [
                  {domain: RushHour, text: GBB.L. GHI.LM GHIXXM CCCK.M ..JKDD EEJFF.}]},
                {id: good, class: Good, kind: heuristic, points: 1, instances: *all},
                {id: high, class: High, kind: heuristic, points: 1, instances: *all},
                {id: steep, class: Steep, kind: heuristic, points: 1, instances: *all},
                {id: rules, class: Rules, kind: formulation, points: 1, instances: *all},
                {id: plan, class: Plan, kind: planner, points: 1, instances: *all}"""));
        Map<String, byte[]> upload = Java.bytes(Map.of("Good.java", """
                import frontier.api.*; import java.util.*;
                class Good implements DomainHeuristic<String> {
                    Problem<String> board;
                    public void prepare(Problem<String> problem) { board = problem; }
                    public double estimate(String state) { return board.isGoal(state) ? 0 : 1; }
                }
                class High extends Good { public double estimate(String state) { return 2 * super.estimate(state); } }
                class Steep extends Good { public double estimate(String state) { return state.equals(board.start()) ? 9 : 0; } }
                class Rules implements DomainFormulation {
                    public Problem<?> formulate(String text) { return new RushHour().read(text); }
                }
                class Plan implements DomainPlanner { public List<String> plan(String text) { return List.of("M-1", "X+1"); } }"""));
        upload.put("AStar.java", Files.readAllBytes(Path.of("new-set/solutions/textbook/AStar.java")));
        List<TaskReport> tasks = JUDGE.grade(set, upload).tasks();
        assertThat(tasks)
                .extracting(TaskReport::verdict)
                .containsExactly(
                        Verdict.ACCEPTED,
                        Verdict.ACCEPTED,
                        Verdict.INADMISSIBLE,
                        Verdict.INCONSISTENT,
                        Verdict.ACCEPTED,
                        Verdict.WRONG_ANSWER);
        assertThat(Stream.of(0, 1, 4)
                        .map(task -> tasks.get(task).instances().get(0).cost()))
                .containsOnly(51.0);
        assertThat(tasks.get(2).message())
                .contains("estimate gave 2 at", "the cheapest path from there to a goal costs 1");
        assertThat(tasks.get(5).message()).contains("Action 2 is X+1, which cannot be done", "The actions there are");
    }

    @Test
    void aTwoWayTaskOnAOneWayDomainIsAMistakeOfTheSet() throws IOException {
        SetFiles files = Sets.files(
                "{title: T, tasks: [{id: t, class: MM, kind: solver, algorithm: mm, points: 1, instances: [{domain: Pancakes, text: '2 1'}]}]}",
                Map.of("domain/Pancakes.java", Files.readString(Path.of("new-set/domain/Pancakes.java"))));
        assertThatThrownBy(() -> JUDGE.verify(files))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("must give a TwoWayProblem");
    }
}
