package assignment1.search;

import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/** Lives in a package, is not public, and still prints a line for every expansion. */
class AStar implements Solver {
    private static final boolean DEBUG = true;
    private int expanded;

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        System.out.printf("A* from %s, h = %.1f%n", problem.start(), toGoal.estimate(problem.start()));
        Map<S, Double> g = new HashMap<>();
        Map<S, Double> f = new HashMap<>();
        PriorityQueue<S> open = new PriorityQueue<>(Comparator.comparing(f::get));
        g.put(problem.start(), 0.0);
        f.put(problem.start(), toGoal.estimate(problem.start()));
        open.add(problem.start());
        while (!open.isEmpty()) {
            S n = open.poll();
            if (problem.isGoal(n)) {
                System.out.println("FOUND IT!!! after " + expanded + " expansions");
                return Answer.cost(g.get(n));
            }
            expanded++;
            log("expanding " + n + " g=" + g.get(n) + " open=" + open.size());
            for (Step<S> child : problem.successors(n)) {
                double cost = g.get(n) + child.cost();
                if (g.containsKey(child.state())) {
                    if (cost >= g.get(child.state())) {
                        continue;
                    }
                    open.remove(child.state());
                }
                g.put(child.state(), cost);
                f.put(child.state(), cost + toGoal.estimate(child.state()));
                open.add(child.state());
            }
        }
        System.err.println("no path :(");
        return Answer.none();
    }

    private static void log(String line) {
        if (DEBUG) {
            System.out.println("[debug] " + line);
        }
    }
}
