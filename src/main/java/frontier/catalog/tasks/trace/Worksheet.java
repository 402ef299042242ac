package frontier.catalog.tasks.trace;

import java.util.List;

/** A search to work by hand, its graph, and the steps given so far. It is stored as JSON. */
public record Worksheet(HandTrace question, DrawnGraph graph, List<HandStep> steps) {
    /** More than any right trace has. */
    public static final int MOST_STEPS = 20;

    public Worksheet with(List<HandStep> others) {
        return new Worksheet(question, graph, List.copyOf(others));
    }

    /** Whether its last step takes the goal, rightly or not. */
    public boolean takesGoal() {
        return !steps.isEmpty()
                && steps.get(steps.size() - 1).state().equals(graph.goal().name());
    }

    /** The one entry that OPEN begins with. */
    public HandStep.Entry firstEntry() {
        return new HandStep.Entry(
                graph.start().name(),
                question.values(question.searches(graph).get(0).entry(0)));
    }

    public HandRuling judge() {
        return HandCheck.bestFit(this);
    }
}
