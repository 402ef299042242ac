import frontier.api.*;
import java.util.*;

public class A implements Solver {
    public <S> Answer<S> solve(Problem<S> p, Heuristic<S> h) {
        Map<S, Integer> g = new HashMap<>();
        Deque<S> q = new ArrayDeque<>();
        g.put(p.start(), 0);
        q.add(p.start());
        while (!q.isEmpty()) {
            S s = q.remove();
            if (p.isGoal(s)) return Answer.cost(g.get(s));
            for (Step<S> t : p.successors(s)) if (g.putIfAbsent(t.state(), g.get(s) + 1) == null) q.add(t.state());
        }
        return Answer.none();
    }
}
