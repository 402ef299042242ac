package frontier.engine.kit;

import frontier.common.Decimals;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.space.Definition;
import frontier.space.GraphSpace;
import frontier.space.Grid;
import frontier.space.GridSpace;
import frontier.space.Layout;
import frontier.space.PacmanDefinition;
import frontier.space.PuzzleDefinition;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Writes a kit's instances for people to read: a file for each task, and one for each map. */
final class InstanceListing {
    private final Map<String, String> files = new TreeMap<>();
    private final Map<String, String> mapNames = new HashMap<>();
    private final Map<Grid, String> gridNames = new HashMap<>();

    private InstanceListing() {}

    static Map<String, String> of(KitContents contents) {
        InstanceListing listing = new InstanceListing();
        for (Task task : contents.set().tasks()) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < task.instances().size(); i++) {
                Instance instance = task.instances().get(i);
                Double cost = contents.references().of(task).get(i).optimalCost();
                String optimal =
                        cost == null ? "" : cost < 0 ? " (no path)" : " (optimal cost " + Decimals.show(cost) + ")";
                text.append(instance.name())
                        .append(optimal)
                        .append('\n')
                        .append(listing.describe(instance.definition()).indent(4));
            }
            listing.files.put(task.id() + ".txt", text.toString());
        }
        return listing.files;
    }

    private String describe(Definition definition) {
        if (definition instanceof GridSpace grid) {
            return "from " + grid.describe(grid.start()) + " to " + grid.describe(grid.goal()) + " on "
                    + gridNames.computeIfAbsent(grid.grid(), this::mapFile);
        }
        if (definition instanceof PuzzleDefinition puzzle) {
            return "from " + puzzle.start() + "\nto   " + puzzle.goal();
        }
        return definition instanceof PacmanDefinition pacman ? describe(pacman) : describe((GraphSpace) definition);
    }

    private String mapFile(Grid grid) {
        String rows = grid.symbols().replaceAll("(.{" + grid.width() + "})", "$1\n");
        return mapNames.computeIfAbsent(rows, any -> {
            String name = "map-" + (mapNames.size() + 1) + ".map";
            files.put(name, "type octile\nheight " + grid.height() + "\nwidth " + grid.width() + "\nmap\n" + rows);
            return name;
        });
    }

    private static String describe(PacmanDefinition pacman) {
        Layout layout = pacman.layout();
        char[] cells = layout.walls().toCharArray();
        layout.targets().forEach(cell -> cells[cell] = '.');
        cells[layout.origin()] = 'P';
        StringBuilder text =
                new StringBuilder(("goal: " + pacman.goal() + ", cost: " + pacman.cost()).toLowerCase(Locale.ROOT));
        for (int y = layout.height() - 1; y >= 0; y--) {
            text.append('\n').append(cells, y * layout.width(), layout.width());
        }
        return text.toString();
    }

    private static String describe(GraphSpace graph) {
        StringBuilder text = new StringBuilder();
        for (int state = 0; state < graph.size(); state++) {
            int from = state;
            GraphSpace.Vertex vertex = graph.vertices().get(state);
            text.append(vertex.name())
                    .append(state == graph.start() ? " (start)" : "")
                    .append(vertex.goal() ? " (goal)" : "")
                    .append(": toGoal " + Decimals.show(vertex.toGoal()) + ", toStart "
                            + Decimals.show(vertex.toStart()));
            graph.edges().stream()
                    .filter(edge -> edge.from() == from)
                    .forEach(edge ->
                            text.append("; to " + graph.describe(edge.to()) + " for " + Decimals.show(edge.cost())));
            text.append('\n');
        }
        return text.toString();
    }
}
