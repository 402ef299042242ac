package frontier.mutants;

import frontier.api.Answer;

/** What an algorithm guarantees of its answer, as the labeller checks it. */
enum Promise {
    ANY_PATH,
    FEWEST_STEPS,
    CHEAPEST,
    TWICE_THE_CHEAPEST;

    Label check(Graph graph, Answer<Integer> answer) {
        if (answer instanceof Answer.Cost<Integer> cost) {
            return this == CHEAPEST && cost.value() == graph.cheapest ? Label.NEVER_WRONG : Label.WRONG_COST;
        }
        if (!(answer instanceof Answer.Route<Integer> route)) {
            return Double.isFinite(graph.cheapest) ? Label.MISSED_PATH : Label.NEVER_WRONG;
        }
        double cost = graph.costOf(route.states());
        if (Double.isInfinite(cost)) {
            return Label.INVALID_PATH;
        }
        boolean kept = switch (this) {
            case ANY_PATH -> true;
            case FEWEST_STEPS -> route.states().size() - 1 == graph.fewestSteps;
            case CHEAPEST -> cost == graph.cheapest;
            case TWICE_THE_CHEAPEST -> cost <= 2 * graph.cheapest;
        };
        return kept ? Label.NEVER_WRONG : Label.WRONG_COST;
    }
}
