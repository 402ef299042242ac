import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;

/** OPEN is a plain list, scanned from end to end for the least f. */
public class AStar implements Solver {
    class Spot<S> {
        S state;
        Spot<S> parent;
        double g;
        double f;
    }

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        ArrayList<Spot<S>> openList = new ArrayList<>();
        HashMap<S, Spot<S>> allSpots = new HashMap<>();
        Spot<S> begin = new Spot<>();
        begin.state = problem.start();
        begin.f = toGoal.estimate(begin.state);
        openList.add(begin);
        allSpots.put(begin.state, begin);

        while (openList.size() != 0) {
            int winner = 0;
            for (int i = 1; i < openList.size(); i++) {
                if (openList.get(i).f < openList.get(winner).f) {
                    winner = i;
                }
            }
            Spot<S> spot = openList.remove(winner);
            if (problem.isGoal(spot.state)) {
                ArrayList<S> answer = new ArrayList<>();
                while (spot != null) {
                    answer.add(spot.state);
                    spot = spot.parent;
                }
                Collections.reverse(answer);
                return Answer.path(answer);
            }
            for (Step<S> step : problem.successors(spot.state)) {
                Spot<S> neighbor = allSpots.get(step.state());
                if (neighbor == null) {
                    neighbor = new Spot<>();
                    neighbor.state = step.state();
                    allSpots.put(neighbor.state, neighbor);
                    openList.add(neighbor);
                } else if (neighbor.g <= spot.g + step.cost()) {
                    continue;
                }
                neighbor.parent = spot;
                neighbor.g = spot.g + step.cost();
                neighbor.f = neighbor.g + toGoal.estimate(neighbor.state);
            }
        }
        return Answer.none();
    }
}
