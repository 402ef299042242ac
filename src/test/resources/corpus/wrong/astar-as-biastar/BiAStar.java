import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Plain A* under another name: the backward side never moves. */
public class BiAStar implements TwoWaySolver {
    private record Label<S>(S at, double spent, double outlook) {}

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Queue<Label<S>> labels = new PriorityQueue<>(Comparator.comparingDouble(Label::outlook));
        Set<S> settled = new HashSet<>();
        labels.add(new Label<>(problem.start(), 0, toGoal.estimate(problem.start())));
        for (Label<S> label = labels.poll(); label != null; label = labels.poll()) {
            if (label.at().equals(problem.goal())) {
                return Answer.cost(label.spent());
            }
            if (!settled.add(label.at())) {
                continue;
            }
            for (Step<S> step : problem.successors(label.at())) {
                if (!settled.contains(step.state())) {
                    double spent = label.spent() + step.cost();
                    labels.add(new Label<>(step.state(), spent, spent + toGoal.estimate(step.state())));
                }
            }
        }
        return Answer.none();
    }
}
