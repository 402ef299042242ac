package frontier.domains.grid;

import frontier.api.Cell;
import frontier.space.Definition;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.function.Predicate;

/** The problem of getting from one cell of a grid to another. */
public record GridSpace(Grid grid, int start, int goal, GridEstimate heuristic) implements Space, Definition {
    @Override
    public Space open() {
        return this;
    }

    @Override
    public Object setting() {
        return grid;
    }

    @Override
    public GridRules rules() {
        return new GridRules();
    }

    @Override
    public long heapBytes(Predicate<Object> isNew) {
        return isNew.test(grid) ? grid.heapBytes() : 0;
    }

    @Override
    public boolean hasRoundedCosts() {
        return true;
    }

    public Cell cell(int state) {
        return new Cell(state % grid.width(), state / grid.width());
    }

    @Override
    public boolean isGoal(int state) {
        return state == goal;
    }

    @Override
    public int size() {
        return grid.width() * grid.height();
    }

    @Override
    public void expand(Side side, int state, Moves out) {
        grid.expand(side, state, out);
    }

    @Override
    public double estimate(Side side, int state) {
        return heuristic.between(grid, state, root(side.other()));
    }

    @Override
    public double leastStepCost() {
        return grid.leastStraight();
    }

    @Override
    public boolean hasBlockedEnd() {
        return start != goal && !(grid.isOpen(start) && grid.isOpen(goal));
    }

    @Override
    public String describe(int state) {
        return cell(state).toString();
    }
}
