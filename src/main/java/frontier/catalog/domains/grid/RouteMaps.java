package frontier.catalog.domains.grid;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.domains.grid.Grid;
import frontier.domains.grid.Movement;
import frontier.domains.grid.Rectangles;
import frontier.engine.problemset.YamlFields;
import java.util.Map;
import java.util.TreeMap;

/** What a grid must be like for a route task. A router is told only which cells are open, and the moves between them. */
final class RouteMaps {
    private static final int MOST_RECTANGLES = 250_000;

    private RouteMaps() {}

    /** Tells what is wrong with an entry. If nothing is, it cuts the ground now, so that the set's memory counts it. */
    static void require(Grid grid, String source, YamlFields entry) {
        if (grid.rules().diagonals() && grid.rules().cutCorners()) {
            entry.required("cutCorners")
                    .tell(
                            "a route may not pass between two blocked cells that meet diagonally, but with \"cutCorners: true\" the"
                                    + " map's own moves would. Remove that key.");
        }
        entry.optional("heuristic").ifPresent(key -> key.tell("a router is handed no heuristic. Remove that key."));
        Map<Character, Double> factors = new TreeMap<>(grid.rules().terrain());
        factors.keySet().removeIf(symbol -> grid.symbols().indexOf(symbol) < 0);
        if (factors.containsKey(Movement.WATER) && factors.size() > 1) {
            entry.whole()
                    .tell(
                            source
                                    + " has both water and land, but a route knows only open and blocked cells. Say \"terrain: {W: blocked}\".");
        }
        factors.forEach((symbol, factor) -> {
            if (factor != 1) {
                entry.required("terrain")
                        .tell("a route is judged by its length alone, so " + BadFileException.quote(symbol.toString())
                                + " must cost 1 or be blocked.");
            }
        });
        int rectangles = Rectangles.count(grid);
        if (rectangles > MOST_RECTANGLES) {
            throw entry.whole()
                    .error("the open cells of " + source + " make " + Decimals.count(rectangles)
                            + " rectangles, and a route task takes " + Decimals.count(MOST_RECTANGLES)
                            + ". Use a smaller map, or one with fewer obstacles.");
        }
        grid.ground();
    }
}
