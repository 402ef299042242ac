import frontier.api.Cell;
import frontier.api.PacmanHeuristic;
import java.util.ArrayList;
import java.util.List;

/** The cost of the best order of the corners left, in a maze without walls. */
public class CornersHeuristic implements PacmanHeuristic {
    @Override
    public double estimate(Cell position, List<Cell> food) {
        double best = food.isEmpty() ? 0 : Double.POSITIVE_INFINITY;
        for (Cell first : food) {
            List<Cell> rest = new ArrayList<>(food);
            rest.remove(first);
            int leg = Math.abs(position.x() - first.x()) + Math.abs(position.y() - first.y());
            best = Math.min(best, leg + estimate(first, rest));
        }
        return best;
    }
}
