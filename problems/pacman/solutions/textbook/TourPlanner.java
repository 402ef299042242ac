import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.PacmanPlanner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Orders the dots by iterated local search: 2-opt, then a random swap of two stretches, kept if it does no harm. */
public class TourPlanner implements PacmanPlanner {
    private static final int ROUNDS = 200;
    private static final int LONGEST_STRETCH = 15;

    /** Stop 0 is the start, and the last is an imaginary end that is no distance from anywhere. */
    private int[][] cost;

    @Override
    public List<String> plan(Maze maze) {
        Distances distances = new Distances(maze);
        List<Cell> stops = nearestFirst(maze, distances);
        cost = new int[stops.size() + 1][stops.size() + 1];
        for (int to = 1; to < stops.size(); to++) {
            for (int from = 0; from < stops.size(); from++) {
                cost[from][to] = distances.between(stops.get(from), stops.get(to));
            }
        }
        int[] order = bestOrder();
        List<String> moves = new ArrayList<>();
        Set<Cell> left = new HashSet<>(maze.food());
        Cell here = maze.start();
        for (int i = 1; i < stops.size(); i++) {
            Cell dot = stops.get(order[i]);
            while (left.contains(dot)) {
                Direction direction = distances.toward(here, dot);
                moves.add(direction.name());
                here = direction.from(here);
                left.remove(here);
            }
        }
        return moves;
    }

    private static List<Cell> nearestFirst(Maze maze, Distances distances) {
        List<Cell> stops = new ArrayList<>(List.of(maze.start()));
        List<Cell> left = new ArrayList<>(maze.food());
        while (!left.isEmpty()) {
            Cell next = distances.nearest(stops.get(stops.size() - 1), left);
            left.remove(next);
            stops.add(next);
        }
        return stops;
    }

    private int[] bestOrder() {
        int[] best = new int[cost.length];
        Arrays.setAll(best, i -> i);
        untangle(best);
        Random random = new Random(1);
        for (int round = 0; round < ROUNDS && best.length > 3; round++) {
            int[] order = best.clone();
            int last = order.length - 2;
            int first = 1 + random.nextInt(last - 1);
            int middle = Math.min(last - 1, first + random.nextInt(LONGEST_STRETCH));
            int end = Math.min(last, middle + 1 + random.nextInt(LONGEST_STRETCH));
            reverse(order, first, middle);
            reverse(order, middle + 1, end);
            reverse(order, first, end);
            untangle(order);
            if (length(order) <= length(best)) {
                best = order;
            }
        }
        return best;
    }

    /** 2-opt: reverses stretches for as long as that shortens the tour. */
    private void untangle(int[] order) {
        boolean improved = true;
        while (improved) {
            improved = false;
            for (int i = 1; i < order.length - 2; i++) {
                for (int j = i + 1; j < order.length - 1; j++) {
                    int kept = cost[order[i - 1]][order[i]] + cost[order[j]][order[j + 1]];
                    int reversed = cost[order[i - 1]][order[j]] + cost[order[i]][order[j + 1]];
                    if (reversed < kept) {
                        reverse(order, i, j);
                        improved = true;
                    }
                }
            }
        }
    }

    private int length(int[] order) {
        int total = 0;
        for (int i = 1; i < order.length; i++) {
            total += cost[order[i - 1]][order[i]];
        }
        return total;
    }

    private static void reverse(int[] order, int first, int last) {
        for (int i = first, j = last; i < j; i++, j--) {
            int stop = order[i];
            order[i] = order[j];
            order[j] = stop;
        }
    }
}
