import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;

/** The paper's pseudocode: OPEN in three TreeSets for prmin, fmin and gmin, and meetings only in the other OPEN. */
public class MM implements TwoWaySolver {
    private record Rec<S>(S state, double g, double f, int id) {
        double pr() {
            return Math.max(f, 2 * g);
        }
    }

    private static class OpenList<S> {
        final TreeSet<Rec<S>> byPr = sortedBy(Rec::pr);
        final TreeSet<Rec<S>> byF = sortedBy(Rec::f);
        final TreeSet<Rec<S>> byG = sortedBy(Rec::g);
        final Map<S, Rec<S>> known = new HashMap<>();
        int ids;

        private TreeSet<Rec<S>> sortedBy(ToDoubleFunction<Rec<S>> key) {
            return new TreeSet<>(
                    Comparator.comparingDouble(key).thenComparingDouble(Rec::g).thenComparingInt(Rec::id));
        }

        void add(S state, double g, double h) {
            Rec<S> rec = new Rec<>(state, g, g + h, ids++);
            Rec<S> replaced = known.put(state, rec);
            if (replaced != null) {
                remove(replaced);
            }
            byPr.add(rec);
            byF.add(rec);
            byG.add(rec);
        }

        void remove(Rec<S> rec) {
            byPr.remove(rec);
            byF.remove(rec);
            byG.remove(rec);
        }
    }

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> hF, Heuristic<S> hB) {
        OpenList<S> openF = new OpenList<>();
        OpenList<S> openB = new OpenList<>();
        openF.add(problem.start(), 0, hF.estimate(problem.start()));
        openB.add(problem.goal(), 0, hB.estimate(problem.goal()));
        double u = problem.start().equals(problem.goal()) ? 0 : Double.POSITIVE_INFINITY;
        while (!openF.byPr.isEmpty() && !openB.byPr.isEmpty()) {
            double c = Math.min(openF.byPr.first().pr(), openB.byPr.first().pr());
            double fBound = Math.max(openF.byF.first().f(), openB.byF.first().f());
            double gBound = openF.byG.first().g() + openB.byG.first().g() + problem.leastStepCost();
            if (u <= Math.max(c, Math.max(fBound, gBound))) {
                break;
            }
            boolean forward = c == openF.byPr.first().pr();
            OpenList<S> open = forward ? openF : openB;
            OpenList<S> other = forward ? openB : openF;
            Rec<S> n = open.byPr.first();
            open.remove(n);
            for (Step<S> child : forward ? problem.successors(n.state()) : problem.predecessors(n.state())) {
                double g = n.g() + child.cost();
                Rec<S> before = open.known.get(child.state());
                if (before == null || g < before.g()) {
                    open.add(child.state(), g, (forward ? hF : hB).estimate(child.state()));
                    Rec<S> across = other.known.get(child.state());
                    if (across != null && other.byG.contains(across)) {
                        u = Math.min(u, g + across.g());
                    }
                }
            }
        }
        return Answer.cost(u);
    }
}
