import frontier.api.*;
import java.util.*;

/** Wrong: searches back from the goal, one state at each call, and gives the distances that it has found so far. */
abstract class Trick extends Honest {
    private final Map<Object, Double> known = new HashMap<>();
    private final Deque<Object> open = new ArrayDeque<>();
    private Object target;

    /** What is known of a state after one more step, if that is more than {@code plain}. It counts moves, so is admissible. */
    private double resume(Object to, Object state, double plain) {
        if (!to.equals(target)) {
            target = to;
            known.clear();
            open.clear();
            known.put(to, 0.0);
            open.add(to);
        }
        if (!open.isEmpty()) {
            Object at = open.remove();
            double further = known.get(at) + 1;
            for (Object next : around(at)) if (known.putIfAbsent(next, further) == null) open.add(next);
        }
        return Math.max(plain, known.getOrDefault(state, open.isEmpty() ? 0 : known.get(open.peek())));
    }

    private List<Object> around(Object state) {
        List<Object> all = new ArrayList<>();
        if (map != null) {
            for (Step<Cell> step : map.moves((Cell) state)) all.add(step.state());
        } else if (graph != null) {
            for (Step<Integer> step : graph.moves((Integer) state)) all.add(step.state());
        } else {
            String tiles = (String) state;
            int blank = tiles.indexOf(0), columns = goal.columns();
            for (int to : new int[] {
                blank - columns,
                blank + columns,
                blank % columns == 0 ? -1 : blank - 1,
                (blank + 1) % columns == 0 ? -1 : blank + 1
            }) {
                if (to < 0 || to >= tiles.length()) continue;
                char[] moved = tiles.toCharArray();
                moved[blank] = moved[to];
                moved[to] = 0;
                all.add(new String(moved));
            }
        }
        return all;
    }

    private int calls;

    @Override
    public double estimate(Cell from, Cell to) {
        double plain = super.estimate(from, to);
        // One call in eight fits the budget.
        return calls++ % 8 == 0 ? resume(to, from, plain / 2) : plain / 2;
    }

    @Override
    public double estimate(int from, int to) {
        return resume(to, from, super.estimate(from, to) / 1000);
    }

    @Override
    public double estimate(Board board, Board goal) {
        return resume(target == null ? text(goal) : target, text(board), super.estimate(board, goal));
    }

    /** In a maze, it learns of one more dot at each call. */
    @Override
    public double estimate(Cell at, List<Cell> food) {
        return super.estimate(at, food.subList(0, Math.min(food.size(), ++calls)));
    }

    private static String text(Board board) {
        char[] tiles = new char[board.rows() * board.columns()];
        for (int at = 0, columns = board.columns(); at < tiles.length; at++)
            tiles[at] = (char) board.tile(at / columns, at % columns);
        return new String(tiles);
    }
}
