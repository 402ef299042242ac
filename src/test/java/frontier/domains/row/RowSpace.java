package frontier.domains.row;

import frontier.space.Definition;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.List;
import java.util.function.Predicate;

/** A toy domain: a row of cells to cross from the left, where a step costs 2 and a jump over one cell costs 3. */
public record RowSpace(int size, int start) implements Space, Definition {
    @Override
    public Space open() {
        return this;
    }

    @Override
    public Object setting() {
        return size;
    }

    @Override
    public RowRules rules() {
        return new RowRules();
    }

    @Override
    public long heapBytes(Predicate<Object> isNew) {
        return 0;
    }

    @Override
    public boolean isGoal(int state) {
        return state == goal();
    }

    @Override
    public int goal() {
        return size - 1;
    }

    @Override
    public void expand(Side side, int state, Moves out) {
        out.clear(List.of("Step", "Jump"));
        for (int cells = 1; cells <= 2; cells++) {
            int next = side == Side.FORWARD ? state + cells : state - cells;
            if (next >= 0 && next < size) {
                out.add(next, cells - 1, cells + 1);
            }
        }
    }

    @Override
    public double estimate(Side side, int state) {
        return Math.abs(root(side.other()) - state);
    }

    @Override
    public double leastStepCost() {
        return 2;
    }

    @Override
    public String describe(int state) {
        return "cell " + state;
    }
}
