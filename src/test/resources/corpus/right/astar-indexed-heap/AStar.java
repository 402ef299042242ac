import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decrease-key in a hand-written binary heap, with ties to the smaller g. */
public class AStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Map<S, MinHeap.Item<S>> items = new HashMap<>();
        MinHeap<S> heap = new MinHeap<>();
        MinHeap.Item<S> first = new MinHeap.Item<>(problem.start(), toGoal.estimate(problem.start()));
        first.g = 0;
        items.put(first.state, first);
        heap.insertOrDecrease(first);
        while (heap.size() > 0) {
            MinHeap.Item<S> top = heap.extractMin();
            if (problem.isGoal(top.state)) {
                List<S> route = new ArrayList<>();
                for (; top != null; top = top.previous) {
                    route.add(0, top.state);
                }
                return Answer.path(route);
            }
            for (Step<S> move : problem.successors(top.state)) {
                MinHeap.Item<S> item =
                        items.computeIfAbsent(move.state(), s -> new MinHeap.Item<>(s, toGoal.estimate(s)));
                if (top.g + move.cost() < item.g) {
                    item.g = top.g + move.cost();
                    item.previous = top;
                    heap.insertOrDecrease(item);
                }
            }
        }
        return Answer.none();
    }
}
