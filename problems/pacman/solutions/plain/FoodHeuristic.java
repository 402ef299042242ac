import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.PacmanHeuristic;
import java.util.List;

/** Right, but slow and without extra credit: the distance to the farthest dot, by a fresh breadth-first search for each. */
public class FoodHeuristic implements PacmanHeuristic {
    private Maze maze;

    @Override
    public void prepare(Maze maze) {
        this.maze = maze;
    }

    @Override
    public double estimate(Cell position, List<Cell> food) {
        int farthest = 0;
        for (Cell dot : food) {
            List<String> way = Paths.shortest(maze, position, dot::equals).actions();
            farthest = Math.max(farthest, way.size());
        }
        return farthest;
    }
}
