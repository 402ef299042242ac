package frontier.engine.judge.report;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.api.Cell;
import frontier.api.Maze;
import frontier.engine.intake.Upload;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.engine.problemset.reader.SetReader;
import frontier.testing.Heuristics;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Hidden instances confirm an honest solution's tier, and not a memorised one. {@code -Dfrontier.seeds=20} tries more seeds and sets. */
class TiersIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final Path PACMAN = Path.of("problems/pacman/solutions");
    private static final String BOARDS = """
            {title: T, tasks: [{id: h, class: H, kind: heuristic, require: none, points: 2, tiers: {%d: 2}, instances: [
              {puzzle: 8 6 7 / 2 5 4 / 3 _ 1}, %s]}]}""";
    private static final String NEAR =
            "{puzzle: 8 6 7 / 2 5 4 / 3 _ 1, goal: 1 2 3 / 4 5 6 / 7 8 _, random: 4, scramble: 3, hidden: true}";

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("frontier.seeds", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void eachHonestBundledSolutionKeepsItsTier(long seed) throws IOException {
        // VerifierIT has tried every set on one seed already.
        for (String name : Long.getLong("frontier.seeds") == null
                ? List.of("pacman")
                : List.of("pacman", "puzzles", "roads", "sokoban")) {
            ProblemSet set = SetReader.read(JUDGE.catalog(), SetFiles.read(Path.of("problems", name)), seed);
            List<Task> tiered = set.tasks().stream()
                    .filter(task -> !task.scoring().tiers().isEmpty())
                    .toList();
            for (String solution : List.of("textbook", "plain")) {
                Report report = JUDGE.grade(
                        set.withTasks(tiered), Upload.read(Path.of("problems", name, "solutions", solution)));

                assertThat(report.tasks())
                        .filteredOn(task -> task.verdict() != Verdict.NOT_SUBMITTED)
                        .isNotEmpty()
                        .allSatisfy(task -> {
                            assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
                            assertThat(task.instances())
                                    .anyMatch(instance -> instance.hidden() && instance.tierShare() > 0);
                            assertThat(task.rescored().score())
                                    .as("%s: %s", task.id(), task.message())
                                    .isEqualTo(task.visibleOnly().score());
                        });
            }
        }
    }

    @Test
    void memorisedPuzzlesEarnNoTier() throws IOException {
        Report report = JUDGE.grade(
                Sets.bundled("puzzles", 0).only(List.of("repeats")),
                Java.compile(Path.of("src/test/resources/tricks/memorised-tiers")));

        assertThat(report.tasks().get(0).verdict()).isEqualTo(Verdict.ACCEPTED);
        assertThat(report.score()).isZero();
        assertThat(report.forStudent(true).score()).isZero();
        assertThat(report.forStudent(true).tasks().get(0).message()).contains("do not confirm");
    }

    /** The good planner on the visible maze stands for its answer, carried in the jar. */
    @Test
    void aMemorisedTourEarnsWhatTheRestOfTheCodeWould() throws IOException {
        Map<String, String> sources = Map.of(
                "Best.java", source("textbook/TourPlanner").replace("TourPlanner", "Best"),
                "Distances.java", source("textbook/Distances"),
                "Direction.java", source("textbook/Direction"),
                "Greedy.java", source("plain/TourPlanner").replace("TourPlanner", "Greedy"),
                "Paths.java", source("plain/Paths"),
                "TourPlanner.java", """
                        import frontier.api.*; import java.util.*;
                        public class TourPlanner implements PacmanPlanner {
                            public List<String> plan(Maze maze) {
                                return maze.food().hashCode() == %d ? new Best().plan(maze) : new Greedy().plan(maze);
                            }
                        }""".formatted(dotsOfTheBanquet().hashCode()));

        TaskReport task = JUDGE.grade(Sets.bundled("pacman", 0).only(List.of("tour-contest")), Java.compile(sources))
                .tasks()
                .get(0);

        assertThat(task.visibleOnly().score()).isEqualTo(2);
        assertThat(task.score()).isEqualTo(0.5);
    }

    private static List<Cell> dotsOfTheBanquet() {
        Task task = Sets.visiblePart("pacman", "tour-contest").tasks().get(0);
        return ((Maze) task.instances().get(2).definition().setting()).food();
    }

    private static String source(String name) throws IOException {
        return Files.readString(PACMAN.resolve(name + ".java"));
    }

    @ParameterizedTest
    @CsvSource({"10000, 0", "200000, 2"})
    void whereHiddenInstancesAreCountedTheTierShownAllowsForThem(int atMost, double points) {
        ProblemSet set = Sets.read(BOARDS.formatted(atMost, NEAR), Map.of());

        TaskReport task = JUDGE.grade(set, Heuristics.puzzle("H", "return manhattan(board);"))
                .tasks()
                .get(0);

        assertThat(task.visibleOnly().expansions()).isLessThan(10_000);
        assertThat(List.of(task.visibleOnly().score(), task.score())).containsOnly(points);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {puzzle: 4 1 2 / 5 3 _}                                      | true
            {puzzle: 1 2 3 / 4 5 6 / 7 8 _, random: 3, scramble: 5, hidden: true} | true
            {puzzle: 6 4 7 / 8 5 _ / 3 2 1, hidden: true, counted: false} | false
            """)
    void verifySaysWhenTiersAreUnprotected(String more, boolean unprotected) {
        List<String> notes =
                JUDGE.verify(Sets.files(BOARDS.formatted(100, more), Map.of())).notes();

        assertThat(notes.stream().anyMatch(note -> note.contains(": h: its tiers are unprotected")))
                .isEqualTo(unprotected);
    }
}
