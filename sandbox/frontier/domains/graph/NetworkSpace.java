package frontier.domains.graph;

import frontier.space.Definition;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.function.Predicate;

/** The problem of getting from one vertex of a network to another. */
public record NetworkSpace(Network network, int start, int goal, NetworkEstimate heuristic)
        implements Space, Definition {
    /** Where costs count as rounded, so is f. With cheaper moves than this, that rounding would reorder the search. */
    private static final double LEAST_ROUNDED_COST = 0x1p-8;

    @Override
    public Space open() {
        return this;
    }

    @Override
    public Object setting() {
        return network;
    }

    @Override
    public NetworkRules rules() {
        return new NetworkRules();
    }

    @Override
    public long heapBytes(Predicate<Object> isNew) {
        return isNew.test(network) ? network.heapBytes() : 0;
    }

    @Override
    public boolean hasRoundedCosts() {
        return !network.hasWholeCosts() && network.leastCost() >= LEAST_ROUNDED_COST;
    }

    @Override
    public boolean isGoal(int state) {
        return state == goal;
    }

    @Override
    public int size() {
        return network.size();
    }

    @Override
    public void expand(Side side, int state, Moves out) {
        network.expand(side, state, out);
    }

    @Override
    public double estimate(Side side, int state) {
        return heuristic.between(network, state, root(side.other()));
    }

    @Override
    public double leastStepCost() {
        return network.leastCost();
    }

    /** A bare number would be lost among the costs of a message. */
    @Override
    public String describe(int state) {
        String name = network.names().name(state);
        return VertexNames.isWhole(name) ? "vertex " + name : name;
    }
}
