package frontier.engine.judge.report;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The graph of a counterexample. Its first state is the start, and a state's moves come in the order of the edges. */
public record SmallGraph(List<State> states, List<Move> edges) implements Serializable {
    public record State(String name, boolean goal, double toGoal, double toStart) implements Serializable {}

    public record Move(String from, String to, double cost) implements Serializable {}

    /** As set.yaml writes a graph. */
    public String describe() {
        return "{start: " + states.get(0).name + ", goals: ["
                + join(states.stream().filter(State::goal).map(State::name)) + "], edges: ["
                + join(edges.stream().map(edge -> edge.from + " " + edge.to + " " + exactly(edge.cost))) + "]"
                + table("toGoal", State::toGoal) + table("toStart", State::toStart) + "}";
    }

    private String table(String key, ToDoubleFunction<State> estimate) {
        String entries = join(states.stream()
                .filter(state -> estimate.applyAsDouble(state) != 0)
                .map(state -> state.name + ": " + exactly(estimate.applyAsDouble(state))));
        return entries.isEmpty() ? "" : ", " + key + ": {" + entries + "}";
    }

    private static String exactly(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private static String join(Stream<String> items) {
        return items.collect(Collectors.joining(", "));
    }
}
