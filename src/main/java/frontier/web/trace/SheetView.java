package frontier.web.trace;

import frontier.catalog.tasks.trace.HandRuling;
import frontier.catalog.tasks.trace.HandStep;
import frontier.catalog.tasks.trace.HandTrace;
import frontier.catalog.tasks.trace.Worksheet;
import frontier.common.Decimals;
import frontier.web.view.Badge;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A worksheet as a page shows it.
 *
 * @param ruling null unless the reader may see it
 */
public record SheetView(
        HandTrace question,
        Drawing drawing,
        List<Row> rows,
        boolean takesGoal,
        @Nullable HandRuling ruling) {
    /** One step. {@code badge} is null without a ruling. */
    public record Row(
            int number,
            String state,
            boolean stops,
            List<String> entries,
            @Nullable Badge badge) {}

    /** Its graph is coloured as it was before the first wrong step, if a ruling says which that is. */
    public static SheetView of(Worksheet sheet, Optional<HandRuling> ruling) {
        return at(
                sheet,
                ruling,
                ruling.map(HandRuling::right).orElse(sheet.steps().size()));
    }

    /** Its graph is coloured as so many of the steps leave it. */
    static SheetView at(Worksheet sheet, Optional<HandRuling> ruling, int done) {
        List<Row> rows = IntStream.range(0, sheet.steps().size())
                .mapToObj(place -> {
                    HandStep step = sheet.steps().get(place);
                    return new Row(
                            place + 1,
                            step.state(),
                            step.state().equals(sheet.graph().goal().name()),
                            step.entries().stream().map(SheetView::show).toList(),
                            ruling.map(known -> badge(place, known)).orElse(null));
                })
                .toList();
        Drawing drawing = Drawing.of(sheet, OwnLists.after(sheet, done));
        return new SheetView(sheet.question(), drawing, rows, sheet.takesGoal(), ruling.orElse(null));
    }

    private static Badge badge(int place, HandRuling ruling) {
        if (place == ruling.right()) {
            return new Badge("", "✗", "Wrong", "bad");
        }
        return place < ruling.right() ? new Badge("", "✓", "Right", "good") : new Badge("", "–", "Unjudged", "idle");
    }

    /** As in "A (2, 5, 7)". */
    static String show(HandStep.Entry entry) {
        return entry.state() + tuple(entry.values().stream().map(Decimals::show).toList());
    }

    /** What the numbers of an entry are, as in " (g, h, f)". */
    public String legend() {
        return tuple(question.terms());
    }

    private static String tuple(List<String> items) {
        return items.isEmpty() ? "" : items.stream().collect(Collectors.joining(", ", " (", ")"));
    }

    public boolean hasWrongStep() {
        return ruling != null && ruling.right() < rows.size();
    }
}
