import frontier.api.*;
import java.util.*;

/** A greedy search in which one move is a walk and a push. Where the player stands matters only for what can be reached. */
public class SokobanPlanner implements DomainPlanner {
    private record Node(Node parent, Cell player, List<Cell> boxes, Sokoban.Direction push, int pushes, double left) {}

    private Sokoban.Level level;

    @Override
    public List<String> plan(String text) {
        level = new Sokoban().read(text);
        Pushes pushes = new Pushes(level);
        Map<List<Cell>, Double> estimates = new HashMap<>();
        Map<List<Cell>, Set<Cell>> expanded = new HashMap<>();
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(node -> node.pushes + 4 * node.left));
        open.add(new Node(null, level.start().player(), level.start().boxes(), null, 0, 0));
        Node node = open.remove();
        for (; !node.boxes.equals(level.targets()); node = open.remove()) {
            Set<Cell> visited = expanded.computeIfAbsent(node.boxes, any -> new HashSet<>());
            if (visited.contains(node.player)) {
                continue;
            }
            Set<Cell> reached = walks(node).keySet();
            visited.addAll(reached);
            for (Cell box : node.boxes) {
                for (Sokoban.Direction way : Sokoban.Direction.values()) {
                    Cell to = level.beside(box, way);
                    if (to != null && !node.boxes.contains(to) && reached.contains(level.beside(box, way.opposite()))) {
                        List<Cell> boxes = Sokoban.moved(node.boxes, box, to);
                        double left = estimates.computeIfAbsent(boxes, pushes::matched);
                        if (Double.isFinite(left) && !isFrozen(boxes, to)) {
                            open.add(new Node(node, box, boxes, way, node.pushes + 1, left));
                        }
                    }
                }
            }
        }
        return actions(node);
    }

    /** Whether a box is in a square of four boxes and walls, of which some box is off its target. */
    private boolean isFrozen(List<Cell> boxes, Cell box) {
        for (Sokoban.Direction across : List.of(Sokoban.Direction.Left, Sokoban.Direction.Right)) {
            for (Sokoban.Direction along : List.of(Sokoban.Direction.Up, Sokoban.Direction.Down)) {
                Cell corner = level.beside(new Cell(box.x() + across.dx, box.y()), along);
                List<Cell> square = new ArrayList<>(
                        Arrays.asList(box, level.beside(box, across), level.beside(box, along), corner));
                square.removeIf(Objects::isNull);
                if (boxes.containsAll(square) && !level.targets().containsAll(square)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** For each cell that the player can walk to, the last step of a shortest way there. */
    private Map<Cell, Sokoban.Direction> walks(Node node) {
        Map<Cell, Sokoban.Direction> steps = new HashMap<>();
        steps.put(node.player, null);
        Queue<Cell> open = new ArrayDeque<>(List.of(node.player));
        for (Cell cell = open.poll(); cell != null; cell = open.poll()) {
            for (Sokoban.Direction way : Sokoban.Direction.values()) {
                Cell next = level.beside(cell, way);
                if (next != null && !steps.containsKey(next) && !node.boxes.contains(next)) {
                    steps.put(next, way);
                    open.add(next);
                }
            }
        }
        return steps;
    }

    private List<String> actions(Node end) {
        LinkedList<String> actions = new LinkedList<>();
        for (Node node = end; node.parent != null; node = node.parent) {
            Map<Cell, Sokoban.Direction> steps = walks(node.parent);
            Cell cell = node.player;
            for (Sokoban.Direction step = node.push; step != null; step = steps.get(cell)) {
                actions.addFirst(step.name());
                cell = level.beside(cell, step.opposite());
            }
        }
        return actions;
    }
}
