import frontier.api.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Makes random levels. The player pulls boxes off their targets, so pushing them back is always possible. */
final class SokobanRooms {
    private static final int PULLS_A_BOX = 8;
    private static final int FLOOR_A_WALL = 6;

    private final Sokoban rules;
    private final Random random;

    SokobanRooms(Sokoban rules, Random random) {
        this.rules = rules;
        this.random = random;
    }

    /** Of so many rooms, the one whose boxes end farthest from the targets. */
    Sokoban.State make(int width, int height, int boxes, int rooms) {
        Sokoban.State best = null;
        double farthest = 0;
        for (int room = 0; room < rooms || best == null; room++) {
            Sokoban.State state = solvedRoom(width, height, boxes).start();
            for (int pull = 0; pull < PULLS_A_BOX * boxes; pull++) {
                List<Sokoban.State> pulls = pulls(state);
                state = pulls.isEmpty() ? state : pulls.get(random.nextInt(pulls.size()));
                double distance = rules.toGoal(state.level()).estimate(state);
                if (distance > farthest) {
                    best = state;
                    farthest = distance;
                }
            }
        }
        return best;
    }

    private Sokoban.Level solvedRoom(int width, int height, int boxes) {
        int inside = (width - 2) * (height - 2);
        int walls = inside / FLOOR_A_WALL;
        String symbols = "@" + "*".repeat(boxes) + "#".repeat(walls) + " ".repeat(inside - walls - boxes - 1);
        List<String> cells = new ArrayList<>(List.of(symbols.split("")));
        Collections.shuffle(cells, random);
        StringBuilder text = new StringBuilder("#".repeat(width) + "\n");
        for (int at = 0; at < inside; at += width - 2) {
            text.append("#" + String.join("", cells.subList(at, at + width - 2)) + "#\n");
        }
        return rules.read(text + "#".repeat(width));
    }

    /** Each way to walk to a box and pull it one or more cells in a line. */
    private static List<Sokoban.State> pulls(Sokoban.State state) {
        Sokoban.Level level = state.level();
        List<Sokoban.State> pulls = new ArrayList<>();
        List<Cell> reached = new ArrayList<>(List.of(state.player()));
        Set<Cell> seen = new HashSet<>(reached);
        for (int at = 0; at < reached.size(); at++) {
            for (Sokoban.Direction way : Sokoban.Direction.values()) {
                Cell player = reached.get(at);
                Cell next = level.beside(player, way);
                if (isFree(state, next) && seen.add(next)) {
                    reached.add(next);
                }
                Cell box = level.beside(player, way.opposite());
                for (;
                        box != null && state.boxes().contains(box) && isFree(state, next);
                        next = level.beside(next, way)) {
                    pulls.add(new Sokoban.State(level, next, Sokoban.moved(state.boxes(), box, player)));
                    player = next;
                }
            }
        }
        return pulls;
    }

    private static boolean isFree(Sokoban.State state, Cell cell) {
        return cell != null && !state.boxes().contains(cell);
    }
}
