package frontier.catalog.tasks.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.testing.Heuristics;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeuristicTaskIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final Map<String, String> FILES = Map.of(
            "snack.lay",
            "%%%%%%%%\n%.  % .%\n% % P  %\n%.   %.%\n%%%%%%%%\n",
            "far.lay",
            "%P" + " ".repeat(28) + "%\n" + "%".repeat(31),
            "bare.lay",
            "%%%%\n%P %\n%%%%\n",
            "row.map",
            "type octile\nheight 1\nwidth 10\nmap\n..........\n",
            "split.map",
            "type octile\nheight 30\nwidth 40\nmap\n" + (".".repeat(35) + "@....\n").repeat(30));
    private static final String MAZES = "[{pacman: bare.lay, goal: food}, {pacman: snack.lay, goal: food}]";
    private static final String GRIDS = "[{grid: split.map, cases: ['0,0,30,21', '3,3,38,3']}]";
    private static final String SMALL_BOARD = "[{puzzle: '4 1 2 / 5 3 _'}]";
    private static final String EIGHT = "[{puzzle: '8 6 7 / 2 5 4 / 3 _ 1'}]";
    private static final String FIFTEEN =
            "[{puzzle: '1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 15 _', random: 2, scramble: 24}]";

    private static TaskReport expect(
            String keys, String instances, Map<String, byte[]> classes, Verdict verdict, String... message) {
        ProblemSet set = Sets.read(
                "{title: T, tasks: [{id: h, class: H, kind: heuristic, points: 4, %s instances: %s}]}"
                        .formatted(keys, instances),
                FILES);
        TaskReport task = JUDGE.grade(set, classes).tasks().get(0);
        assertThat(task.verdict()).as(task.message()).isEqualTo(verdict);
        Arrays.stream(message).forEach(part -> assertThat(task.message()).contains(part));
        return task;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            return nearestPlusTree(at, food); | ACCEPTED | ``
            int n = food.size(); food.clear(); return n; | ACCEPTED | ``
            return Double.NaN; | INADMISSIBLE | estimate gave NaN at (1, 1) with food []
            return food.size() == 2 ? -1 : food.size(); | INADMISSIBLE | not negative
            return Math.max(0.5, food.size()); | INADMISSIBLE | which is a goal. At a goal it must be 0.
            return food.size() == 1 ? Double.POSITIVE_INFINITY : 0; | INADMISSIBLE | estimate gave infinity
            ended = ended ? true : food.isEmpty() && maze.food().size() > 0; return (ended ? 1 : 9) * food.size(); | INADMISSIBLE | estimate gave 9 at
            return at.x() % 2 == 0 ? nearestPlusTree(at, food) : 0; | INCONSISTENT | on a move that costs 1
            return 0; | TRIVIAL | Every estimate was 0
            return manhattan(at, food.get(0)); | EXCEPTION | estimate threw java.lang.IndexOutOfBoundsException
            while (true) {} | OVER_BUDGET | far over its budget
            """)
    void pacman(String body, Verdict verdict, String message) {
        expect("", MAZES, Heuristics.pacman("H", body), verdict, message);
    }

    @Test
    void anAdmissibleButInconsistentOnePassesWhereThatIsAllThatIsAsked() {
        expect(
                "require: admissible,",
                MAZES,
                Heuristics.pacman("H", "return at.x() % 2 == 0 ? nearestPlusTree(at, food) : 0;"),
                Verdict.ACCEPTED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            misplaced       | ACCEPTED     | ''
            manhattan       | WRONG_ANSWER | Every estimate was equal to manhattan. To dominate it, some must be higher.
            linear-conflict | WRONG_ANSWER | gave 7 at 4 3 1 / 5 _ 2 (goal: 1 2 3 / 4 5 _), but linear-conflict is 9 there
            """)
    void manhattanDistanceDominatesOnlyWhatItShould(String named, Verdict verdict, String message) {
        expect(
                "dominates: " + named + ",",
                SMALL_BOARD,
                Heuristics.puzzle("H", "return manhattan(board);"),
                verdict,
                message);
    }

    @Test
    void anAcceptedHeuristicIsToldHowInformedItIs() {
        // From the left end of a row, every estimate is the true distance, or half of it.
        String row = "[{grid: row.map, cases: ['0,0,9,0']}]";
        assertThat(expect("baselines: [zero, octile],", row, Heuristics.grid("H", "return dx / 2.0;"), Verdict.ACCEPTED)
                        .describeInformedness())
                .isEqualTo(
                        "On average its estimates are 50% of the true distance. It dominates zero: it is nowhere lower, and somewhere higher.");
        TaskReport puzzle = expect(
                "baselines: [misplaced, manhattan, linear-conflict, row-column],",
                FIFTEEN,
                Heuristics.puzzle("H", "return manhattan(board);"),
                Verdict.ACCEPTED);
        assertThat(puzzle.describeInformedness())
                .contains("It dominates misplaced, row-column:")
                .endsWith("It equals manhattan.");
        assertThat(puzzle.instances())
                .allMatch(one ->
                        one.informedness().share() > 0.7 && one.informedness().share() <= 1);
    }

    @Test
    void zeroIsRightWhereThereIsNoFood() {
        expect("", "[{pacman: bare.lay, goal: food}]", Heuristics.pacman("H", "return food.size();"), Verdict.ACCEPTED);
    }

    @Test
    void roundingAndInfinityAreNotMistakes() {
        TaskReport exact = expect(
                "equals: octile,",
                GRIDS,
                Heuristics.grid("H", "return Math.sqrt(2) * Math.min(dx, dy) + Math.abs(dx - dy);"),
                Verdict.ACCEPTED);
        assertThat(exact.instances().get(0).expansions())
                .as("ties are not lost to rounding")
                .isEqualTo(30);
        expect(
                "",
                GRIDS,
                Heuristics.grid("H", "return (float) Math.sqrt(2) * Math.min(dx, dy) + (float) Math.abs(dx - dy);"),
                Verdict.ACCEPTED);
        TaskReport walled = expect(
                "",
                GRIDS,
                Heuristics.grid("H", "return from.x() < 35 != goal.x() < 35 ? 1 / 0.0 : Math.sqrt(dx * dx + dy * dy);"),
                Verdict.ACCEPTED);
        assertThat(walled.instances().get(1).cost()).isEqualTo(-1);
        assertThat(walled.instances().get(1).expansions()).isZero();
        expect(
                "equals: octile,",
                GRIDS,
                Heuristics.grid("H", "return Math.max(dx, dy);"),
                Verdict.WRONG_ANSWER,
                "but octile is 1.414213562 there");
    }

    @Test
    void theToleranceFitsFloatTablesAndTinyCosts() {
        expect("", GRIDS, Heuristics.grid("H", """
                float a = 100 + 1.4142135f * Math.min(from.x(), from.y()) + Math.abs(from.x() - from.y());
                float b = 100 + 1.4142135f * Math.min(goal.x(), goal.y()) + Math.abs(goal.x() - goal.y());
                return Math.abs(a - b);"""), Verdict.ACCEPTED);
        expect("", GRIDS, Heuristics.grid("H", "return 1.0001 * Math.max(dx, dy);"), Verdict.INADMISSIBLE);
        expect(
                "require: admissible,",
                "[{pacman: far.lay, cost: east, target: [29, 1]}]",
                Heuristics.pacman("H", "return at.x() == 28 ? 5e-8 : 0;"),
                Verdict.INADMISSIBLE);
    }

    @Test
    void linearConflictAsTwoForEachReversedPairIsCaughtThoughItErrsOnSevenStates() {
        String body = """
                int h = manhattan(board);
                for (int a = 0; a < 9; a++) for (int b = a + 1; b < 9; b++) {
                    int s = board.tile(a / 3, a % 3), t = board.tile(b / 3, b % 3);
                    if (s == 0 || t == 0) continue;
                    if (a / 3 == b / 3 && home[s][0] == a / 3 && home[t][0] == a / 3 && home[s][1] > home[t][1]) h += 2;
                    if (a % 3 == b % 3 && home[s][1] == a % 3 && home[t][1] == a % 3 && home[s][0] > home[t][0]) h += 2;
                }
                return h;""";
        expect(
                "require: admissible,",
                "[{puzzle: '1 2 3 / 4 5 6 / 7 _ 8'}]",
                Heuristics.puzzle("H", body),
                Verdict.INADMISSIBLE,
                "the cheapest path from there");
    }

    @Test
    void nilssonsScorePassesOnlyWhereOverestimatingIsAllowed() {
        Map<String, byte[]> nilsson = Heuristics.puzzle("H", """
                int[] rim = {0, 1, 2, 5, 8, 7, 6, 3};
                int score = board.tile(1, 1) == 0 ? 0 : 1;
                for (int i = 0; i < 8; i++) {
                    int tile = board.tile(rim[i] / 3, rim[i] % 3), next = board.tile(rim[(i + 1) % 8] / 3, rim[(i + 1) % 8] % 3);
                    if (tile != 0 && next != tile % 8 + 1) score += 2;
                }
                return manhattan(board) + 3 * score;""");
        String boards = "[{puzzle: '1 2 3 / 8 _ 4 / 7 6 5', random: 8, scramble: 60}]";
        expect("require: admissible,", boards, nilsson, Verdict.INADMISSIBLE, "costs 1.");
        expect("require: none, bound: 2,", boards, nilsson, Verdict.ACCEPTED);
        expect("require: none, bound: 1,", boards, nilsson, Verdict.SUBOPTIMAL, "allows 1 times that");
    }

    @Test
    void beyondTheExhaustiveLimitAnOverestimateIsCaughtAgainstAKnownPath() {
        expect("", FIFTEEN, Heuristics.puzzle("H", "return manhattan(board);"), Verdict.ACCEPTED);
        expect(
                "require: admissible,",
                FIFTEEN,
                Heuristics.puzzle("H", "int h = manhattan(board); return h > 9 ? 1.3 * h : h;"),
                Verdict.INADMISSIBLE,
                "but a path from there");
        expect(
                "",
                FIFTEEN,
                Heuristics.puzzle("H", "return manhattan(board) > 0 ? 0.001 : 0;"),
                Verdict.OVER_BUDGET,
                "too weak");
    }

    @Test
    void aContestsBudgetsStopSolvingTheProblemOrShippingItsAnswers() {
        String contest = "prepareSteps: 100000, estimateSteps: 2000, loadedBytes: 20000,";
        expect(contest, EIGHT, Heuristics.puzzle("H", "return manhattan(board);"), Verdict.ACCEPTED);
        expect(
                contest,
                MAZES,
                Heuristics.pacman("H", "return food.stream().mapToInt(dot -> bfs(at, dot)).max().orElse(0);"),
                Verdict.OVER_BUDGET,
                "which allows 2,000");
        Map<String, byte[]> table =
                Heuristics.puzzle("H", "getClass().getResourceAsStream(\"exact.bin\"); return manhattan(board);");
        table.put("exact.bin", new byte[181_440]);
        expect(contest, EIGHT, table, Verdict.OVER_BUDGET, "more than the 20,000 bytes");
        expect(
                "prepareSteps: 50,",
                EIGHT,
                Heuristics.puzzle("H", "return manhattan(board);"),
                Verdict.OVER_BUDGET,
                "Precompute less");
    }

    @Test
    void tiersGoByTheCountedInstances() {
        Map<String, byte[]> dots = Heuristics.pacman("H", "return food.size();");
        String twice = "[{pacman: snack.lay, goal: food}, {pacman: snack.lay, goal: food, counted: false}]";
        long one = expect("", twice, dots, Verdict.ACCEPTED).expansions();
        assertThat(expect(
                                "tiers: {%d: 2, %d: 5},".formatted(one, one - 1),
                                twice,
                                dots,
                                Verdict.ACCEPTED,
                                "would earn 5 points")
                        .score())
                .isEqualTo(2);
        assertThat(expect("tiers: {%d: 5},".formatted(one), twice, dots, Verdict.ACCEPTED)
                        .score())
                .isEqualTo(5);
        assertThat(expect("base: 1, tiers: {1: 4},", twice, dots, Verdict.ACCEPTED)
                        .score())
                .isEqualTo(1);
    }
}
