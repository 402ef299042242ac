import frontier.api.*;
import java.util.*;

/** The fewest pushes that take a lone box from each cell to each target. */
final class Pushes {
    private final int width;
    private final double[][] toTarget;

    Pushes(Sokoban.Level level) {
        width = level.width();
        toTarget = new double[level.targets().size()][width * level.height()];
        for (int target = 0; target < toTarget.length; target++) {
            double[] pushes = toTarget[target];
            Arrays.fill(pushes, Double.POSITIVE_INFINITY);
            Queue<Cell> open = new ArrayDeque<>(List.of(level.targets().get(target)));
            pushes[index(open.peek())] = 0;
            for (Cell box = open.poll(); box != null; box = open.poll()) {
                for (Sokoban.Direction way : Sokoban.Direction.values()) {
                    // The box came from there, and the player stood one further.
                    Cell from = level.beside(box, way);
                    if (from != null && level.beside(from, way) != null && Double.isInfinite(pushes[index(from)])) {
                        pushes[index(from)] = pushes[index(box)] + 1;
                        open.add(from);
                    }
                }
            }
        }
    }

    private int index(Cell cell) {
        return cell.y() * width + cell.x();
    }

    /** The least total over the ways to give each box a target of its own. It is infinite if there is no such way. */
    double matched(List<Cell> boxes) {
        double[] least = new double[1 << boxes.size()];
        for (int taken = 1; taken < least.length; taken++) {
            int box = index(boxes.get(Integer.bitCount(taken) - 1));
            least[taken] = Double.POSITIVE_INFINITY;
            for (int target = 0; target < boxes.size(); target++) {
                if ((taken >> target & 1) == 1) {
                    least[taken] = Math.min(least[taken], least[taken ^ 1 << target] + toTarget[target][box]);
                }
            }
        }
        return least[least.length - 1];
    }
}
