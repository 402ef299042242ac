package frontier.catalog.domains.puzzle;

import static java.util.Objects.requireNonNull;

import frontier.domains.puzzle.Tiles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;

/** Puzzle heuristics that solve an easier puzzle completely, and look the answer up. */
final class Relaxations {
    private static final int PATTERN_TILES = 4;

    private Relaxations() {}

    /** X-Y: the moves to bring every tile to its row, where the blank can trade with any tile of the next, and so for columns. */
    static ToDoubleFunction<Tiles> byRowsAndColumns(Tiles goal) {
        ToDoubleFunction<Tiles> rows = byLines(goal, goal.rows(), place -> place / goal.columns());
        ToDoubleFunction<Tiles> columns = byLines(goal, goal.columns(), place -> place % goal.columns());
        return board -> rows.applyAsDouble(board) + columns.applyAsDouble(board);
    }

    /** A state is how many tiles of each home line are in each line, and then the blank's line. */
    private static ToDoubleFunction<Tiles> byLines(Tiles goal, int lines, IntUnaryOperator lineOf) {
        int blank = lines * lines;
        Function<Tiles, String> summary = board -> {
            char[] counts = new char[blank + 1];
            for (int place = 0; place < board.size(); place++) {
                if (board.at(place) == Tiles.BLANK) {
                    counts[blank] = (char) lineOf.applyAsInt(place);
                } else {
                    counts[lineOf.applyAsInt(place) * lines + lineOf.applyAsInt(goal.placeOf(board.at(place)))]++;
                }
            }
            return new String(counts);
        };
        Map<String, Integer> table = distances(summary.apply(goal), (state, next) -> {
            int empty = state.charAt(blank);
            for (int line = empty - 1; line <= empty + 1; line += 2) {
                for (int home = 0; home < lines && line >= 0 && line < lines; home++) {
                    char[] counts = state.toCharArray();
                    if (counts[line * lines + home] > 0) {
                        counts[line * lines + home]--;
                        counts[empty * lines + home]++;
                        counts[blank] = (char) line;
                        next.accept(new String(counts));
                    }
                }
            }
        });
        return board -> lookUp(table, summary.apply(board));
    }

    /** Additive: the tiles in fours, each four moving on a board where every other place is empty. */
    static ToDoubleFunction<Tiles> patternDatabase(Tiles goal) {
        int[] tiles = goal.stream().filter(tile -> tile != Tiles.BLANK).toArray();
        List<ToDoubleFunction<Tiles>> parts = new ArrayList<>();
        for (int first = 0; first < tiles.length; first += PATTERN_TILES) {
            int[] pattern = Arrays.copyOfRange(tiles, first, Math.min(tiles.length, first + PATTERN_TILES));
            Function<Tiles, String> places = board ->
                    new String(Arrays.stream(pattern).map(board::placeOf).toArray(), 0, pattern.length);
            Map<String, Integer> table = distances(places.apply(goal), (state, next) -> {
                for (int move = 0; move < 4 * state.length(); move++) {
                    int to = goal.beside(state.charAt(move / 4), move % 4);
                    if (to >= 0 && state.indexOf(to) < 0) {
                        next.accept(state.replace(state.charAt(move / 4), (char) to));
                    }
                }
            });
            parts.add(board -> lookUp(table, places.apply(board)));
        }
        return board ->
                parts.stream().mapToDouble(part -> part.applyAsDouble(board)).sum();
    }

    /** Where even the easier puzzle has no solution, the real one has none. */
    private static double lookUp(Map<String, Integer> table, String state) {
        Integer distance = table.get(state);
        return distance == null ? Double.POSITIVE_INFINITY : distance;
    }

    private static Map<String, Integer> distances(String goal, BiConsumer<String, Consumer<String>> neighbours) {
        Map<String, Integer> distances = new HashMap<>(Map.of(goal, 0));
        Queue<String> queue = new ArrayDeque<>(List.of(goal));
        while (!queue.isEmpty()) {
            int further = requireNonNull(distances.get(queue.element())) + 1;
            neighbours.accept(queue.remove(), next -> {
                if (distances.putIfAbsent(next, further) == null) {
                    queue.add(next);
                }
            });
        }
        return distances;
    }
}
