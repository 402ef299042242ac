import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Best-first graph search on a key that subclasses give. It closes a state when taken, and breaks ties oldest first. */
abstract class BestFirst implements Solver {
    private record Entry<S>(Node<S> node, double key, int age) {}

    abstract double key(Node<?> node, double h);

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Entry<S>> open = new PriorityQueue<>(
                Comparator.<Entry<S>>comparingDouble(Entry::key).thenComparingInt(Entry::age));
        Set<S> closed = new HashSet<>();
        int age = 0;
        open.add(new Entry<>(Node.root(problem.start()), 0, age++));
        while (!open.isEmpty()) {
            Node<S> node = open.remove().node();
            if (problem.isGoal(node.state())) {
                return Answer.path(node.path());
            }
            if (closed.add(node.state())) {
                for (Step<S> step : problem.successors(node.state())) {
                    Node<S> child = node.child(step);
                    open.add(new Entry<>(child, key(child, toGoal.estimate(child.state())), age++));
                }
            }
        }
        return Answer.none();
    }
}
