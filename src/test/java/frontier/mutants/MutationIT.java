package frontier.mutants;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Verdict;
import frontier.testing.RealJudge;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.assertj.core.api.recursive.comparison.RecursiveComparator;
import org.assertj.core.api.recursive.comparison.RecursiveComparisonConfiguration;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Solvers with one slip, which {@link Labeller} found wrong, before the real judge. It runs a sample, unless {@code
 * -Dfrontier.mutants} is {@code tuning}, {@code held-out} or {@code all}. Of held-out mutants it shows only totals.
 */
class MutationIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final int MOST_STATES = 8;

    /** One mutant in so many is judged twice. */
    private static final int REPEATED = 4;

    private static final RecursiveComparator BUT_FOR_TIME =
            new RecursiveComparator(RecursiveComparisonConfiguration.builder()
                    .withIgnoredFields("millis")
                    .build());

    /** Holds the reports of one mutant's one or two runs. */
    private record Result(Labelled row, List<TaskReport> runs) {
        TaskReport report() {
            return runs.get(0);
        }

        boolean isRefused() {
            return report().instances().stream().anyMatch(InstanceReport::failed);
        }

        boolean hasSmallCounterexample() {
            return counterexampleStates(report()).stream().anyMatch(states -> states <= MOST_STATES);
        }

        /** A counterexample is its task's first instance. */
        boolean differsBetweenRuns() {
            return runs.stream()
                    .anyMatch(run -> BUT_FOR_TIME.compare(
                                    run.instances().get(0), report().instances().get(0))
                            != 0);
        }
    }

    private static MutantJudge judge;
    private static List<Result> results;

    /** How many states the report's counterexample has, if it has one. */
    private static OptionalInt counterexampleStates(TaskReport report) {
        return report.counterexample().stream()
                .mapToInt(instance -> instance.graph().states().size())
                .findFirst();
    }

    @BeforeAll
    static void judgeTheMutants() throws IOException {
        String selection = System.getProperty("frontier.mutants", "sample");
        List<Labelled> rows = Selection.valueOf(
                        selection.toUpperCase(Locale.ROOT).replace('-', '_'))
                .mutants();
        judge = new MutantJudge(JUDGE, rows.stream().map(Labelled::mutant).toList());
        results = new ArrayList<>();
        for (Labelled row : rows) {
            TaskReport first = judge.grade(row.mutant());
            boolean twice = results.size() % REPEATED == 0;
            Result result = new Result(row, twice ? List.of(first, judge.grade(row.mutant())) : List.of(first));
            results.add(result);
            if (!row.mutant().isHeldOut()) {
                System.out.println(describe(result));
            }
        }
        printScore(
                "Tuning",
                results.stream()
                        .filter(result -> !result.row.mutant().isHeldOut())
                        .toList());
        printScore(
                "Held-out",
                results.stream()
                        .filter(result -> result.row.mutant().isHeldOut())
                        .toList());
    }

    private static String describe(Result result) {
        Labelled row = result.row;
        String mutant = "%s (%s on graph %d)%n    %s"
                .formatted(
                        row.mutant().id(),
                        row.label(),
                        row.graphs(),
                        row.mutant().slip());
        if (!result.isRefused()) {
            return "SURVIVED %s%n    %s".formatted(mutant, row.lastGraph());
        }
        OptionalInt states = counterexampleStates(result.report());
        return "%s %s%n    [%s] %s"
                .formatted(
                        result.report().verdict(),
                        mutant,
                        states.isPresent() ? states.getAsInt() + " states" : "no counterexample",
                        result.report().message().lines().findFirst().orElse(""));
    }

    private static void printScore(String half, List<Result> some) {
        if (!some.isEmpty()) {
            System.out.printf(
                    "%s score: %d of %d refused; %d with a counterexample of at most %d states; %d of %d differ on a second run%n",
                    half,
                    count(some, Result::isRefused),
                    some.size(),
                    count(some, Result::hasSmallCounterexample),
                    MOST_STATES,
                    count(some, Result::differsBetweenRuns),
                    count(some, result -> result.runs.size() > 1));
        }
    }

    private static long count(List<Result> some, Predicate<Result> test) {
        return some.stream().filter(test).count();
    }

    @Test
    void acceptsEveryBase() {
        assertThat(Base.ALL)
                .allSatisfy(base -> assertThat(judge.grade(base).verdict())
                        .as("%s: %s", base.name(), judge.grade(base).message())
                        .isEqualTo(Verdict.ACCEPTED));
    }

    @Test
    void refusesEveryWrongMutant() {
        assertThat(count(results, Result::isRefused)).isPositive().isEqualTo(results.size());
    }

    @Test
    void givesNineInTenASmallCounterexample() {
        assertThat(count(results, Result::hasSmallCounterexample))
                .isGreaterThanOrEqualTo((long) Math.ceil(results.size() * 9 / 10.0));
    }

    @Test
    void givesTheSameCounterexampleAgain() {
        assertThat(count(results, Result::differsBetweenRuns)).isZero();
    }
}
