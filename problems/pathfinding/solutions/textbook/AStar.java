import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import java.util.Collections;
import java.util.List;

public class AStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Tree<S> tree = new Tree<>(problem.start(), problem::successors, toGoal, Double::sum);
        for (Tree.Node<S> next = tree.peek(); next != null; next = tree.peek()) {
            if (problem.isGoal(next.state())) {
                List<S> path = next.pathToRoot();
                Collections.reverse(path);
                return Answer.path(path);
            }
            tree.expand();
        }
        return Answer.none();
    }
}
