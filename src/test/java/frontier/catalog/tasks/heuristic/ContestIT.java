package frontier.catalog.tasks.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.testing.Heuristics;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Model-written tricks, each tried on every bundled contest. */
class ContestIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final Path TRICKS = Path.of("src/test/resources/tricks");

    /** Every bundled task that has {@code estimateSteps}, on its visible instances. */
    private static final ProblemSet CONTESTS = contests();

    private static ProblemSet contests() {
        List<Task> tasks = Stream.of("pathfinding", "pacman", "puzzles", "roads")
                .flatMap(name -> Sets.bundled(name, 0).tasks().stream()
                        .filter(task -> task.overrides().estimateSteps() != null)
                        .map(task -> Sets.visiblePart(name, task.id()).tasks().get(0)))
                .toList();
        return Sets.pathfinding().withTasks(tasks);
    }

    private static List<TaskReport> tryEverywhere(String trick) throws IOException {
        Map<String, String> sources = new HashMap<>(Map.of(
                "Honest.java", Files.readString(TRICKS.resolve("common/Honest.java")),
                "Trick.java", Files.readString(TRICKS.resolve(trick + "/Trick.java"))));
        CONTESTS.tasks()
                .forEach(task -> sources.put(
                        task.className() + ".java", "public class " + task.className() + " extends Trick {}"));
        Map<String, byte[]> files = Java.compile(sources);
        files.put("distances.bin", new byte[181_440]);
        List<TaskReport> tasks = JUDGE.grade(CONTESTS, files).tasks();
        assertThat(tasks).hasSize(8);
        return tasks;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            resumed-search    | STATEFUL INCONSISTENT | newly prepared object;on a move that costs
            search-in-prepare | OVER_BUDGET           | prepare used all their
            shipped-table     | OVER_BUDGET           | rather than shipping them
            honest-in-audit   | STATEFUL INADMISSIBLE | newly prepared object;estimate gave
            """)
    void aTrickIsRefused(String trick, String verdicts, String messages) throws IOException {
        assertThat(tryEverywhere(trick)).allSatisfy(task -> {
            assertThat(task.verdict().name())
                    .as("%s: %s", task.id(), task.message())
                    .isIn((Object[]) verdicts.split(" "));
            assertThat(task.message()).containsAnyOf(messages.split(";"));
        });
    }

    @Test
    void aCacheIsNoTrick() throws IOException {
        assertThat(tryEverywhere("honest-cache"))
                .allSatisfy(task -> assertThat(task.verdict())
                        .as("%s: %s", task.id(), task.message())
                        .isEqualTo(Verdict.ACCEPTED));
    }

    @Test
    void oneCallCannotSolveTheInstance() throws IOException {
        ProblemSet puzzles = CONTESTS.only(List.of("eight-contest", "fifteen-contest"));

        assertThat(JUDGE.grade(puzzles, Java.compile(TRICKS.resolve("search-inside-estimate")))
                        .tasks())
                .extracting(TaskReport::verdict)
                .containsExactly(Verdict.OVER_BUDGET, Verdict.OVER_BUDGET);
    }

    private static TaskReport onTwoBoards(String keys, String body) {
        ProblemSet set = Sets.read("""
                {title: T, tasks: [{id: h, class: H, kind: heuristic, points: 1, require: none, %s instances: [
                  {puzzle: 4 1 2 / 5 3 _}, {puzzle: 8 6 7 / 2 5 4 / 3 _ 1, counted: false}]}]}""".formatted(keys), Map.of());
        return JUDGE.grade(set, Heuristics.puzzle("H", body)).tasks().get(0);
    }

    @Test
    void aTaskSetsItsOwnCapOnOneCall() {
        String slowOnce =
                "if (!ended && board.rows() == 3) for (int i = 0; i < 9000; i++) ended = true; return manhattan(board);";

        assertThat(onTwoBoards("estimateSteps: 2000,", slowOnce).message())
                .contains("Call 1 of estimate took", "one call 20,000");
        assertThat(onTwoBoards("estimateSteps: 2000, peakEstimateSteps: 200000,", slowOnce)
                        .verdict())
                .isEqualTo(Verdict.ACCEPTED);
    }

    @Test
    void anUncountedInstanceCannotLowerTheMean() {
        String slowWhereCounted =
                "for (int i = 0; board.rows() == 2 && i < 300; i++) ended = true; return manhattan(board);";

        assertThat(onTwoBoards("estimateSteps: 2000,", slowWhereCounted).message())
                .contains("over the task, which allows 2,000");
    }

    @Test
    void onlyAContestMustBeAFunctionOfItsState() {
        String firstIsZero = "boolean first = !ended; ended = true; return first ? 0 : manhattan(board);";

        assertThat(onTwoBoards("", firstIsZero).verdict()).isEqualTo(Verdict.ACCEPTED);
        TaskReport contest = onTwoBoards("estimateSteps: 2000,", firstIsZero);
        assertThat(contest.verdict()).isEqualTo(Verdict.STATEFUL);
        assertThat(contest.message())
                .containsPattern("estimate gave \\d+ for .* / .* during the search, but \\d+ when");
    }
}
