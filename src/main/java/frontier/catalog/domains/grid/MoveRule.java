package frontier.catalog.domains.grid;

import frontier.domains.grid.Movement;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Every way of moving that set.yaml can ask for, the most usual first. */
public enum MoveRule {
    MOVINGAI("MovingAI: diagonals cost √2, and cut no corner", Movement.SQRT2, false),
    ALBERTA("Alberta: diagonals cost 1.5, and cut corners", 1.5, true),
    FOUR("Four moves: no diagonals", 0, false),
    ROOT_TWO_CUTTING("Diagonals cost √2, and cut corners", Movement.SQRT2, true),
    ONE_AND_A_HALF("Diagonals cost 1.5, and cut no corner", 1.5, false),
    ONE_CUTTING("Diagonals cost 1, and cut corners", 1, true),
    ONE("Diagonals cost 1, and cut no corner", 1, false);

    private final String title;
    private final double diagonalCost;
    private final boolean cutsCorners;

    MoveRule(String title, double diagonalCost, boolean cutsCorners) {
        this.title = title;
        this.diagonalCost = diagonalCost;
        this.cutsCorners = cutsCorners;
    }

    /** As the form for bare files offers it. */
    public String title() {
        return title;
    }

    public Movement on(Map<Character, Double> terrain) {
        return new Movement(this != FOUR, this == FOUR ? 1 : diagonalCost, cutsCorners, terrain);
    }

    /** The keys of a grid's entry that ask for it. */
    public Map<String, Object> keys() {
        if (this == FOUR) {
            return Map.of("moves", 4);
        }
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("diagonal", diagonalCost == Movement.SQRT2 ? "sqrt2" : plain(diagonalCost));
        keys.put("cutCorners", cutsCorners);
        return keys;
    }

    private static Number plain(double cost) {
        if (cost == 1) {
            return 1;
        }
        return cost;
    }

    /** How an author asks for it, as the end of a sentence that begins "The costs fit". */
    String advice() {
        String yaml = keys().entrySet().stream()
                .map(key -> key.getKey() + ": " + key.getValue())
                .collect(Collectors.joining(", "));
        return "the rule \"" + title + "\". Choose that in the form, or write \"" + yaml + "\" in set.yaml.";
    }
}
