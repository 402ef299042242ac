import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.HashMap;
import java.util.PriorityQueue;

/** Compares f by casting a difference to int, so values half a unit apart look equal. */
public class AStar implements Solver {
    class State<S> {
        S value;
        double g;
        double f;
    }

    <S> State<S> make(S value, double g, Heuristic<S> h) {
        State<S> state = new State<>();
        state.value = value;
        state.g = g;
        state.f = g + h.estimate(value);
        return state;
    }

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        PriorityQueue<State<S>> pq = new PriorityQueue<>((a, b) -> (int) (a.f - b.f));
        HashMap<S, State<S>> latest = new HashMap<>();
        pq.add(make(problem.start(), 0, toGoal));
        latest.put(problem.start(), pq.peek());
        while (pq.size() > 0) {
            State<S> cur = pq.poll();
            if (latest.get(cur.value) != cur) {
                continue;
            }
            if (problem.isGoal(cur.value)) {
                return Answer.cost(cur.g);
            }
            for (Step<S> succ : problem.successors(cur.value)) {
                State<S> child = make(succ.state(), cur.g + succ.cost(), toGoal);
                if (!latest.containsKey(child.value) || child.g < latest.get(child.value).g) {
                    latest.put(child.value, child);
                    pq.add(child);
                }
            }
        }
        return Answer.none();
    }
}
