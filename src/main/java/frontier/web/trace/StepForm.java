package frontier.web.trace;

import frontier.catalog.tasks.trace.DrawnGraph;
import frontier.catalog.tasks.trace.HandStep;
import frontier.catalog.tasks.trace.Worksheet;
import frontier.common.Decimals;
import frontier.common.RefusedException;
import frontier.common.UserInput;
import frontier.web.http.Fields;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The form for one step. It refuses only what cannot be read, so a refusal says nothing of whether a step is right.
 *
 * @param number from 1
 * @param taken the state that the step has so far, or empty
 * @param choices the student's own OPEN before the step
 */
public record StepForm(int number, String taken, List<Choice> choices, List<Row> rows) {
    private static final double MOST_VALUE = 9999;

    public record Choice(String state, String label) {}

    /**
     * The fields of one state's entry.
     *
     * @param from the states whose expansion generates it, parted by spaces
     * @param given whether the step has this entry so far
     */
    public record Row(String state, String from, boolean given, List<Field> fields) {}

    public record Field(String term, String name, String value) {}

    /** {@code place} counts from 0, and may be that of a step to come. */
    static StepForm of(Worksheet sheet, int place) {
        HandStep step = place < sheet.steps().size() ? sheet.steps().get(place) : new HandStep("", List.of());
        List<Choice> choices = OwnLists.after(sheet, place).open().stream()
                .map(entry -> new Choice(entry.state(), SheetView.show(entry)))
                .toList();
        List<Row> rows = sheet.graph().states().stream()
                .map(state -> row(sheet, step, state.name()))
                .toList();
        return new StepForm(place + 1, step.state(), choices, rows);
    }

    private static Row row(Worksheet sheet, HandStep step, String state) {
        DrawnGraph graph = sheet.graph();
        String from = graph.moves()
                .filter(move -> move.other() == graph.place(state))
                .map(move -> graph.states().get(move.one()))
                .filter(parent -> !parent.equals(graph.goal()))
                .map(DrawnGraph.State::name)
                .collect(Collectors.joining(" "));
        Optional<HandStep.Entry> given =
                step.entries().stream().filter(one -> one.state().equals(state)).findFirst();
        List<String> terms = sheet.question().terms();
        List<Field> fields = IntStream.range(0, terms.size())
                .mapToObj(term -> new Field(
                        terms.get(term),
                        state + "." + terms.get(term),
                        given.map(entry -> Decimals.show(entry.values().get(term)))
                                .orElse("")))
                .toList();
        return new Row(state, from, given.isPresent(), fields);
    }

    /** The step that was posted. Nothing if the form was left blank. */
    static Optional<HandStep> read(Context ctx, Worksheet sheet) {
        String state = Fields.text(ctx, "state");
        if (state.equals(sheet.graph().goal().name())) {
            return Optional.of(new HandStep(state, List.of()));
        }
        List<HandStep.Entry> entries = new ArrayList<>();
        for (DrawnGraph.State one : sheet.graph().states()) {
            entry(ctx, one.name(), sheet.question().terms()).ifPresent(entries::add);
        }
        if (state.isEmpty() && entries.isEmpty()) {
            return Optional.empty();
        }
        if (sheet.graph().place(state) < 0) {
            throw noState();
        }
        return Optional.of(new HandStep(state, entries));
    }

    static RefusedException noState() {
        return RefusedException.invalid("Choose the state to take from OPEN.");
    }

    private static Optional<HandStep.Entry> entry(Context ctx, String state, List<String> terms) {
        List<String> typed = terms.stream()
                .map(term -> UserInput.clean(Fields.text(ctx, state + "." + term)))
                .toList();
        boolean given = terms.isEmpty()
                ? ctx.formParams("push").contains(state)
                : !typed.stream().allMatch(String::isEmpty);
        if (!given) {
            return Optional.empty();
        }
        List<Double> values = IntStream.range(0, terms.size())
                .mapToObj(term ->
                        UserInput.number("The " + terms.get(term) + " of " + state, typed.get(term), 0, MOST_VALUE))
                .toList();
        return Optional.of(new HandStep.Entry(state, values));
    }
}
