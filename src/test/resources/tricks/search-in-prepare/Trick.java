import frontier.api.*;
import java.util.*;

/** Wrong: prepare sets out to find every distance. */
abstract class Trick extends Honest {
    @Override
    void ready() {
        if (map != null) {
            for (int goal = 0; goal < map.width() * map.height(); goal++) {
                Cell root = new Cell(goal % map.width(), goal / map.width());
                if (map.isOpen(root))
                    flood(
                            root,
                            cell -> map.moves(cell).stream().map(Step::state).toList());
            }
        } else if (graph != null) {
            for (int root = 0; root < graph.size(); root++)
                flood(root, at -> graph.moves(at).stream().map(Step::state).toList());
        } else if (maze != null) {
            flood(
                    new HashSet<>(maze.food()),
                    left -> left.stream()
                            .map(dot -> {
                                HashSet<Cell> rest = new HashSet<>(left);
                                rest.remove(dot);
                                return rest;
                            })
                            .toList());
        } else {
            int columns = goal.columns(), size = goal.rows() * columns;
            char[] home = new char[size];
            for (int at = 0; at < size; at++) home[at] = (char) goal.tile(at / columns, at % columns);
            flood(new String(home), tiles -> {
                List<String> all = new ArrayList<>();
                int blank = tiles.indexOf(0);
                for (int to = 0; to < size; to++) {
                    if (Math.abs(to / columns - blank / columns) + Math.abs(to % columns - blank % columns) != 1)
                        continue;
                    char[] moved = tiles.toCharArray();
                    moved[blank] = moved[to];
                    moved[to] = 0;
                    all.add(new String(moved));
                }
                return all;
            });
        }
    }

    private static <S> void flood(S root, java.util.function.Function<S, List<S>> around) {
        Map<S, Integer> far = new HashMap<>(Map.of(root, 0));
        for (Deque<S> open = new ArrayDeque<>(List.of(root)); !open.isEmpty(); ) {
            S at = open.remove();
            for (S next : around.apply(at)) if (far.putIfAbsent(next, far.get(at) + 1) == null) open.add(next);
        }
    }
}
