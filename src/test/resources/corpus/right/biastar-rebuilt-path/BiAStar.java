import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Keeps no parents: from the meeting state it walks downhill in g, asking for predecessors and successors again. */
public class BiAStar implements TwoWaySolver {
    private static class Wave<S> {
        final Map<S, Double> depth = new HashMap<>();
        final TreeMap<Double, Set<S>> byF = new TreeMap<>();
        final Heuristic<S> h;

        Wave(S source, Heuristic<S> h) {
            this.h = h;
            set(source, 0);
        }

        void set(S s, double g) {
            if (depth.containsKey(s)) {
                drop(s);
            }
            depth.put(s, g);
            byF.computeIfAbsent(g + h.estimate(s), f -> new LinkedHashSet<>()).add(s);
        }

        void drop(S s) {
            byF.computeIfPresent(
                    depth.get(s) + h.estimate(s), (f, states) -> states.remove(s) && states.isEmpty() ? null : states);
        }

        double g(S s) {
            return depth.getOrDefault(s, Double.POSITIVE_INFINITY);
        }

        double leastF() {
            return byF.isEmpty() ? Double.POSITIVE_INFINITY : byF.firstKey();
        }

        List<S> descend(S from, Function<S, List<Step<S>>> towardSource) {
            List<S> states = new ArrayList<>();
            for (S s = from; g(s) > 0; states.add(s)) {
                s = Collections.min(towardSource.apply(s), Comparator.comparingDouble(e -> g(e.state()) + e.cost()))
                        .state();
            }
            return states;
        }
    }

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Wave<S> out = new Wave<>(problem.start(), toGoal);
        Wave<S> in = new Wave<>(problem.goal(), toStart);
        S join = problem.start();
        while (out.g(join) + in.g(join) > Math.max(out.leastF(), in.leastF())) {
            Wave<S> wave = out.leastF() <= in.leastF() ? out : in;
            S s = wave.byF.firstEntry().getValue().iterator().next();
            wave.drop(s);
            for (Step<S> e : wave == out ? problem.successors(s) : problem.predecessors(s)) {
                if (wave.g(s) + e.cost() < wave.g(e.state())) {
                    wave.set(e.state(), wave.g(s) + e.cost());
                    if (out.g(e.state()) + in.g(e.state()) < out.g(join) + in.g(join)) {
                        join = e.state();
                    }
                }
            }
        }
        if (Double.isInfinite(out.g(join) + in.g(join))) {
            return Answer.none();
        }
        List<S> path = out.descend(join, problem::predecessors);
        Collections.reverse(path);
        path.add(join);
        path.addAll(in.descend(join, problem::successors));
        return Answer.path(path);
    }
}
