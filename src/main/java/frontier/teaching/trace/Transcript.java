package frontier.teaching.trace;

import frontier.catalog.tasks.trace.DrawnGraph;
import frontier.catalog.tasks.trace.HandStep;
import frontier.catalog.tasks.trace.HandTrace;
import frontier.catalog.tasks.trace.Worksheet;
import frontier.common.Decimals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A worksheet in plain text: the file of a hand trace's submission, and its graph for those who cannot see it drawn. */
public final class Transcript {
    private Transcript() {}

    static String of(Worksheet sheet) {
        List<String> lines = new ArrayList<>();
        lines.add("A hand trace of " + sheet.question().title() + ", from "
                + sheet.graph().start().name() + " to " + sheet.graph().goal().name());
        lines.add("");
        lines.addAll(graph(sheet));
        lines.add("");
        for (int i = 0; i < sheet.steps().size(); i++) {
            HandStep step = sheet.steps().get(i);
            lines.add("Step " + (i + 1) + " takes " + step.state());
            step.entries().forEach(entry -> lines.add("  " + entry(sheet.question(), entry)));
        }
        return String.join("\n", lines) + "\n";
    }

    /** A line for each state. */
    public static List<String> graph(Worksheet sheet) {
        HandTrace question = sheet.question();
        DrawnGraph graph = sheet.graph();
        return graph.states().stream()
                .map(state -> state.name() + (question.usesEstimates() ? " (h = " + state.h() + ")" : "")
                        + " is joined to "
                        + graph.moves()
                                .filter(move -> move.one() == graph.place(state.name()))
                                .sorted(Comparator.comparingInt(DrawnGraph.Edge::other))
                                .map(move -> graph.states().get(move.other()).name()
                                        + (question.usesCosts() ? " at cost " + move.cost() : ""))
                                .collect(Collectors.joining(", "))
                        + ".")
                .toList();
    }

    private static String entry(HandTrace question, HandStep.Entry entry) {
        return entry.state()
                + IntStream.range(0, entry.values().size())
                        .mapToObj(term -> ", " + question.terms().get(term) + " = "
                                + Decimals.show(entry.values().get(term)))
                        .collect(Collectors.joining());
    }
}
