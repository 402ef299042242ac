import frontier.api.Domain;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Sort a stack of pancakes by flipping its top. A state is their sizes from the top down, in a list that cannot change.
 * An instance is written as "3 1 2 5 4".
 */
public class Pancakes implements Domain<List<Integer>> {
    /** One instance. Its goal has the smallest pancake on top. */
    public record Stack(List<Integer> start, List<Integer> goal) implements Problem<List<Integer>> {
        @Override
        public boolean isGoal(List<Integer> state) {
            return state.equals(goal);
        }

        @Override
        public List<Step<List<Integer>>> successors(List<Integer> state) {
            List<Step<List<Integer>>> steps = new ArrayList<>();
            for (int count = 2; count <= state.size(); count++) {
                List<Integer> next = new ArrayList<>(state);
                Collections.reverse(next.subList(0, count));
                steps.add(new Step<>(List.copyOf(next), "flip " + count, 1));
            }
            return steps;
        }
    }

    @Override
    public Stack read(String text) {
        List<Integer> start =
                Arrays.stream(text.strip().split("\\s+")).map(Integer::valueOf).toList();
        if (!start.containsAll(sorted(start.size()))) {
            throw new IllegalArgumentException("A stack of n pancakes has each size from 1 to n once.");
        }
        return new Stack(start, sorted(start.size()));
    }

    /** Solvers are handed this heuristic: a stack that is not sorted needs at least one flip. */
    @Override
    public Heuristic<List<Integer>> toGoal(Problem<List<Integer>> problem) {
        return state -> problem.isGoal(state) ? 0 : 1;
    }

    /** With "random" in set.yaml, the text is the number of pancakes. */
    @Override
    public String random(String text, Random random) {
        List<Integer> sizes = new ArrayList<>(sorted(Integer.parseInt(text.strip())));
        Collections.shuffle(sizes, random);
        return sizes.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    @Override
    public String draw(List<Integer> state) {
        return state.stream()
                .map(size -> " ".repeat(state.size() - size) + "#".repeat(2 * size - 1))
                .collect(Collectors.joining("\n"));
    }

    private static List<Integer> sorted(int count) {
        return IntStream.rangeClosed(1, count).boxed().toList();
    }
}
