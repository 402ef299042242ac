import frontier.api.Cell;
import frontier.api.PacmanHeuristic;
import java.util.List;

/** Wrong: adds up the distances to all dots, though one move can bring several nearer. */
public class FoodHeuristic implements PacmanHeuristic {
    @Override
    public double estimate(Cell position, List<Cell> food) {
        int sum = 0;
        for (Cell dot : food) {
            sum += Math.abs(position.x() - dot.x()) + Math.abs(position.y() - dot.y());
        }
        return sum;
    }
}
