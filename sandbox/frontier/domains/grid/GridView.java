package frontier.domains.grid;

import frontier.api.Cell;
import frontier.api.GridMap;
import frontier.api.Step;
import frontier.space.Moves;
import frontier.space.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A grid as a heuristic or a router sees it: the map and its moves, and nothing of any instance on it. */
final class GridView implements GridMap {
    private final GridSpace space;
    private final Grid grid;
    private final IntConsumer onMoves;
    private final Moves moves = new Moves();

    GridView(GridSpace space, IntConsumer onMoves) {
        this.onMoves = onMoves;
        this.space = space;
        this.grid = space.grid();
    }

    @Override
    public int width() {
        return grid.width();
    }

    @Override
    public int height() {
        return grid.height();
    }

    @Override
    public boolean isOpen(Cell cell) {
        return grid.contains(cell.x(), cell.y()) && grid.isOpen(grid.cell(cell.x(), cell.y()));
    }

    /** With four moves a diagonal is two straight ones, which makes the octile formula right there too. */
    @Override
    public double diagonalCost() {
        return grid.rules().diagonals() ? grid.rules().diagonalCost() : 2;
    }

    @Override
    public List<Step<Cell>> moves(Cell cell) {
        List<Step<Cell>> steps = new ArrayList<>();
        if (isOpen(cell)) {
            space.expand(Side.FORWARD, grid.cell(cell.x(), cell.y()), moves);
            onMoves.accept(moves.size());
            for (int i = 0; i < moves.size(); i++) {
                steps.add(new Step<>(space.cell(moves.state(i)), moves.action(i), moves.cost(i)));
            }
        }
        return steps;
    }
}
