import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Records, streams and Optional in place of loops and nulls. */
public class MM implements TwoWaySolver {
    record Link<S>(S state, double g, double p, Optional<Link<S>> previous) {
        Stream<S> back() {
            return Stream.iterate(
                            this, Objects::nonNull, link -> link.previous().orElse(null))
                    .map(Link::state);
        }
    }

    record Meeting<S>(Link<S> forward, Link<S> backward) {
        double cost() {
            return forward.g() + backward.g();
        }

        List<S> path() {
            List<S> firstHalf = forward.back().collect(Collectors.toCollection(ArrayList::new));
            Collections.reverse(firstHalf);
            return Stream.concat(firstHalf.stream(), backward.back().skip(1)).toList();
        }
    }

    record Front<S>(Function<S, List<Step<S>>> moves, Heuristic<S> h, Map<S, Link<S>> best, Queue<Link<S>> open) {
        static <S> Front<S> from(S root, Function<S, List<Step<S>>> moves, Heuristic<S> h) {
            Front<S> front = new Front<>(moves, h, new HashMap<>(), new PriorityQueue<>(Comparator.comparing(Link::p)));
            front.keep(new Link<>(root, 0, h.estimate(root), Optional.empty()));
            return front;
        }

        void keep(Link<S> link) {
            Optional.ofNullable(best.put(link.state(), link)).ifPresent(open::remove);
            open.add(link);
        }

        List<S> grow() {
            Link<S> from = open.remove();
            return moves.apply(from.state()).stream()
                    .filter(step -> !best.containsKey(step.state())
                            || from.g() + step.cost() < best.get(step.state()).g())
                    .map(step -> {
                        double g = from.g() + step.cost();
                        keep(new Link<>(
                                step.state(), g, Math.max(g + h.estimate(step.state()), 2 * g), Optional.of(from)));
                        return step.state();
                    })
                    .toList();
        }
    }

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Front<S> ahead = Front.from(problem.start(), problem::successors, toGoal);
        Front<S> behind = Front.from(problem.goal(), problem::predecessors, toStart);
        Optional<Meeting<S>> best = Optional.empty();
        List<S> touched = List.of(problem.start());
        while (true) {
            Stream<Meeting<S>> fresh = touched.stream()
                    .filter(s -> ahead.best().containsKey(s) && behind.best().containsKey(s))
                    .map(s -> new Meeting<>(ahead.best().get(s), behind.best().get(s)));
            best = Stream.concat(best.stream(), fresh).min(Comparator.comparingDouble(Meeting::cost));
            if (ahead.open().isEmpty() || behind.open().isEmpty()) {
                break;
            }
            Front<S> next = ahead.open().peek().p() <= behind.open().peek().p() ? ahead : behind;
            if (best.filter(meeting -> meeting.cost() <= next.open().peek().p()).isPresent()) {
                break;
            }
            touched = next.grow();
        }
        return best.map(Meeting::path).map(Answer::path).orElseGet(Answer::none);
    }
}
