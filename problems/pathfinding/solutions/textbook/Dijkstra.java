import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;

public class Dijkstra implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Tree<S> tree = new Tree<>(problem.start(), problem::successors, state -> 0, (g, h) -> g);
        while (tree.peek() != null && !problem.isGoal(tree.peek().state())) {
            tree.expand();
        }
        return tree.peek() == null ? Answer.none() : Answer.cost(tree.peek().g());
    }
}
