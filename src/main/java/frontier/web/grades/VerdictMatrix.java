package frontier.web.grades;

import frontier.engine.problemset.Verdict;
import frontier.teaching.regrade.RegradeImpact;
import frontier.web.view.Badge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How many tasks go from each old verdict, in the rows, to each new one. */
public record VerdictMatrix(List<Badge> columns, List<Row> rows) {
    /** One old verdict. */
    public record Row(Badge verdict, List<Cell> cells) {}

    /** {@code moved} is for a count off the diagonal. */
    public record Cell(int count, boolean moved) {}

    static VerdictMatrix of(List<RegradeImpact.Shift> shifts) {
        List<Optional<Verdict>> afters = verdicts(shifts, RegradeImpact.Shift::after);
        List<Row> rows = new ArrayList<>();
        for (Optional<Verdict> before : verdicts(shifts, RegradeImpact.Shift::before)) {
            List<Cell> cells =
                    afters.stream().map(after -> cell(shifts, before, after)).toList();
            rows.add(new Row(Badge.of(before.orElse(null)), cells));
        }
        return new VerdictMatrix(
                afters.stream().map(after -> Badge.of(after.orElse(null))).toList(), rows);
    }

    private static Cell cell(List<RegradeImpact.Shift> shifts, Optional<Verdict> before, Optional<Verdict> after) {
        int count = shifts.stream()
                .filter(shift -> shift.before() == before.orElse(null) && shift.after() == after.orElse(null))
                .mapToInt(RegradeImpact.Shift::count)
                .sum();
        return new Cell(count, count > 0 && !before.equals(after));
    }

    private static List<Optional<Verdict>> verdicts(
            List<RegradeImpact.Shift> shifts, Function<RegradeImpact.Shift, @Nullable Verdict> side) {
        return shifts.stream()
                .map(shift -> Optional.ofNullable(side.apply(shift)))
                .distinct()
                .sorted(Comparator.comparingInt(
                        verdict -> verdict.map(Verdict::ordinal).orElse(Integer.MAX_VALUE)))
                .toList();
    }
}
