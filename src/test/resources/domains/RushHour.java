import frontier.api.*;
import java.util.*;

/** Rush Hour. A board is six rows in which each vehicle is a letter. The car X must reach the right-hand edge. */
public class RushHour implements Domain<String> {
    private static final int SIDE = 6;

    private record Board(String start) implements Problem<String> {
        @Override
        public boolean isGoal(String state) {
            return state.lastIndexOf('X') % SIDE == SIDE - 1;
        }

        /** A move slides one vehicle any distance. */
        @Override
        public List<Step<String>> successors(String state) {
            List<Step<String>> steps = new ArrayList<>();
            state.chars().filter(Character::isLetter).distinct().forEach(vehicle -> {
                for (int sign : new int[] {-1, 1}) {
                    String next = slid(state, (char) vehicle, sign);
                    for (int cells = 1; next != null; cells++) {
                        steps.add(new Step<>(next, String.format("%c%+d", vehicle, sign * cells), 1));
                        next = slid(next, (char) vehicle, sign);
                    }
                }
            });
            return steps;
        }
    }

    /** The board after a vehicle has moved one cell, or null if it cannot. */
    private static String slid(String state, char vehicle, int sign) {
        int first = state.indexOf(vehicle);
        int last = state.lastIndexOf(vehicle);
        int stride = last - first < SIDE ? 1 : SIDE;
        int entered = sign < 0 ? first - stride : last + stride;
        boolean inside = entered >= 0 && entered < state.length() && (stride == SIDE || entered / SIDE == first / SIDE);
        if (!inside || state.charAt(entered) != '.') {
            return null;
        }
        char[] cells = state.toCharArray();
        cells[entered] = vehicle;
        cells[sign < 0 ? last : first] = '.';
        return new String(cells);
    }

    @Override
    public Problem<String> read(String text) {
        return new Board(text.replaceAll("\\s", ""));
    }

    /** X must move, and so must each vehicle in its way. */
    @Override
    public Heuristic<String> toGoal(Problem<String> problem) {
        return state -> {
            int nose = state.lastIndexOf('X');
            String ahead = state.substring(nose + 1, (nose / SIDE + 1) * SIDE);
            return ahead.isEmpty()
                    ? 0
                    : 1 + ahead.replace(".", "").chars().distinct().count();
        };
    }

    @Override
    public String draw(String state) {
        return state.replaceAll("(.{6})", "$1\n");
    }
}
