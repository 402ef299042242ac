import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;

/** Equal f leaves in the order it came in; a closed set skips superseded entries. */
public class AStar implements Solver {
    private static class Entry<S> implements Comparable<Entry<S>> {
        final S state;
        final double f;
        final long ticket;

        Entry(S state, double f, long ticket) {
            this.state = state;
            this.f = f;
            this.ticket = ticket;
        }

        @Override
        public int compareTo(Entry<S> other) {
            return f != other.f ? Double.compare(f, other.f) : Long.compare(ticket, other.ticket);
        }
    }

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        PriorityQueue<Entry<S>> open = new PriorityQueue<>();
        Set<S> closed = new HashSet<>();
        Map<S, Double> gScore = new HashMap<>();
        Map<S, S> cameFrom = new HashMap<>();
        long tickets = 0;
        gScore.put(problem.start(), 0.0);
        open.add(new Entry<>(problem.start(), toGoal.estimate(problem.start()), tickets++));
        while (!open.isEmpty()) {
            S current = open.poll().state;
            if (!closed.add(current)) {
                continue;
            }
            if (problem.isGoal(current)) {
                LinkedList<S> path = new LinkedList<>();
                for (S s = current; s != null; s = cameFrom.get(s)) {
                    path.addFirst(s);
                }
                return Answer.path(path);
            }
            for (Step<S> step : problem.successors(current)) {
                double tentative = gScore.get(current) + step.cost();
                if (tentative < gScore.getOrDefault(step.state(), Double.MAX_VALUE)) {
                    gScore.put(step.state(), tentative);
                    cameFrom.put(step.state(), current);
                    open.add(new Entry<>(step.state(), tentative + toGoal.estimate(step.state()), tickets++));
                }
            }
        }
        return Answer.none();
    }
}
