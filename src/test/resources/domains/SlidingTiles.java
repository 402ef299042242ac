import frontier.api.*;
import java.util.*;

/** The sliding puzzle on a square board, written as "4 1 3 / 7 2 6 / _ 5 8". The goal has the blank last. */
public class SlidingTiles implements Domain<String> {
    private static final String[] ACTIONS = {"Up", "Left", "Right", "Down"};

    /** A state has a character for each place: its tile's number, and 0 for the blank. */
    public record Puzzle(int side, String start, String goal) implements TwoWayProblem<String> {
        @Override
        public boolean isGoal(String state) {
            return state.equals(goal);
        }

        @Override
        public List<Step<String>> successors(String state) {
            return moves(state, false);
        }

        @Override
        public List<Step<String>> predecessors(String state) {
            return moves(state, true);
        }

        @Override
        public double leastStepCost() {
            return 1;
        }

        private List<Step<String>> moves(String state, boolean backward) {
            int blank = state.indexOf(0);
            int[] places = {
                blank - side, blank % side > 0 ? blank - 1 : -1, blank % side < side - 1 ? blank + 1 : -1, blank + side
            };
            List<Step<String>> steps = new ArrayList<>(4);
            for (int way = 0; way < 4; way++) {
                if (places[way] >= 0 && places[way] < state.length()) {
                    char[] tiles = state.toCharArray();
                    tiles[blank] = tiles[places[way]];
                    tiles[places[way]] = 0;
                    steps.add(new Step<>(new String(tiles), ACTIONS[backward ? 3 - way : way], 1));
                }
            }
            return steps;
        }

        public Heuristic<String> manhattan(String end) {
            int[] homes = new int[end.length()];
            Arrays.setAll(homes, end::indexOf);
            return state -> {
                int sum = 0;
                for (int place = 0; place < homes.length; place++) {
                    int tile = state.charAt(place);
                    sum += tile == 0
                            ? 0
                            : Math.abs(place / side - homes[tile] / side) + Math.abs(place % side - homes[tile] % side);
                }
                return sum;
            };
        }
    }

    @Override
    public Puzzle read(String text) {
        StringBuilder start = new StringBuilder();
        StringBuilder goal = new StringBuilder();
        String[] tiles = text.strip().split("[\\s/]+");
        for (String tile : tiles) {
            start.append((char) (tile.equals("_") ? 0 : Integer.parseInt(tile)));
            goal.append((char) (start.length() % tiles.length));
        }
        return new Puzzle((int) Math.sqrt(tiles.length), start.toString(), goal.toString());
    }

    @Override
    public Heuristic<String> toGoal(Problem<String> problem) {
        return ((Puzzle) problem).manhattan(((Puzzle) problem).goal());
    }

    @Override
    public Heuristic<String> toStart(Problem<String> problem) {
        return ((Puzzle) problem).manhattan(problem.start());
    }
}
