import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Collections;
import java.util.List;

/** Bi-BS, Bi-A* and MM differ only in their priority and in when they stop. */
abstract class BothEnds implements TwoWaySolver {
    abstract double priority(double g, double h);

    /** No path that has yet to be found costs less than this. */
    abstract double bound(double leastForward, double leastBackward);

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Tree<S> forward = new Tree<>(problem.start(), problem::successors, toGoal, this::priority);
        Tree<S> backward = new Tree<>(problem.goal(), problem::predecessors, toStart, this::priority);
        S meeting = problem.isGoal(problem.start()) ? problem.start() : null;
        double best = meeting == null ? Double.POSITIVE_INFINITY : 0;
        while (forward.peek() != null
                && backward.peek() != null
                && best > bound(forward.peek().key(), backward.peek().key())) {
            Tree<S> side = forward.peek().key() <= backward.peek().key() ? forward : backward;
            Tree<S> other = side == forward ? backward : forward;
            for (Tree.Node<S> child : side.expand()) {
                Tree.Node<S> twin = other.find(child.state());
                if (twin != null && child.g() + twin.g() < best) {
                    best = child.g() + twin.g();
                    meeting = child.state();
                }
            }
        }
        if (meeting == null) {
            return Answer.none();
        }
        List<S> path = forward.find(meeting).pathToRoot();
        Collections.reverse(path);
        path.remove(path.size() - 1);
        path.addAll(backward.find(meeting).pathToRoot());
        return Answer.path(path);
    }
}
