import frontier.api.Maze;
import frontier.api.MazeFormulation;
import frontier.api.Problem;

public class CornersProblem implements MazeFormulation {
    @Override
    public Problem<?> formulate(Maze maze) {
        throw new UnsupportedOperationException("Formulate the corners problem here");
    }
}
