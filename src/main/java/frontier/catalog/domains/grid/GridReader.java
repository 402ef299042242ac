package frontier.catalog.domains.grid;

import frontier.api.GridRouter;
import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.Mistakes;
import frontier.domains.grid.Grid;
import frontier.domains.grid.GridEstimate;
import frontier.domains.grid.GridRules;
import frontier.domains.grid.GridSpace;
import frontier.domains.grid.Movement;
import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Reads the {@code grid:} entries of a set's instances. */
final class GridReader {
    static final List<String> KEYS =
            EntryContext.keys("grid", "cases", "random", "seed", "moves", "diagonal", "cutCorners", "terrain");

    private static final double BLOCKED = Double.POSITIVE_INFINITY;

    /** {@code isSound} is false if part of it is a guess, after a mistake. */
    private record Terrain(Map<Character, Double> factors, String obstacles, boolean isSound) {}

    private record GridKey(String path, Movement rules, String obstacles) {}

    private final Map<GridKey, Grid> grids = new HashMap<>();

    List<Instance> read(YamlValue entry, EntryContext context) {
        YamlFields fields = entry.fields("a grid instance", KEYS);
        Mistakes mistakes = fields.mistakes();
        SetFiles files = context.files();
        Optional<String> path = fields.attemptRequired("grid", files::resolve);
        Terrain terrain = terrain(fields);
        Optional<Movement> rules = movement(fields, terrain.factors);
        // A map's own mistakes do not depend on how one moves on it.
        Movement anyRules = rules.orElseGet(() -> new Movement(false, 1, false, terrain.factors));
        Optional<Grid> grid = path.flatMap(file -> mistakes.attempt(() -> grids.computeIfAbsent(
                new GridKey(file, anyRules, terrain.obstacles),
                key -> MapFile.read(file, files.read(file), anyRules, key.obstacles()))));
        GridEstimate heuristic = context.heuristicOf(fields)
                .flatMap(name -> name.attempt(value -> heuristic(value, anyRules)))
                .orElse(GridEstimate.usualFor(anyRules));
        if (fields.has("cases") == fields.has("random")) {
            entry.tell("a grid instance needs either \"cases\" or \"random\", and not both.");
        }
        MapFile.Size size = grid.map(map -> new MapFile.Size(map.width(), map.height()))
                .or(() -> path.flatMap(file -> mistakes.attempt(() -> files.read(file)))
                        .flatMap(MapFile::size))
                .orElse(null);
        List<CasesFile.Case> listed =
                fields.attempt("cases", value -> listed(files, value, size)).orElse(List.of());
        if (grid.isEmpty() || rules.isEmpty() || !terrain.isSound) {
            return List.of();
        }
        String source = FilenameUtils.getName(path.orElseThrow());
        boolean routed = context.rules().api(new GridRules()).equals(Optional.of(GridRouter.class));
        if (routed) {
            RouteMaps.require(grid.get(), source, fields);
        }
        List<EntryContext.Draft> drafts = new ArrayList<>();
        for (CasesFile.Case pair : fields.has("random") ? random(fields, grid.get(), source, context) : listed) {
            GridSpace space = new GridSpace(grid.get(), pair.start(), pair.goal(), heuristic);
            // A listed cost is that of a path from cell to cell, which says nothing of a route.
            drafts.add(new EntryContext.Draft(space, pair.origin(), routed ? null : pair.listedCost()));
        }
        return context.instances(fields, source, drafts);
    }

    private static Optional<Movement> movement(YamlFields fields, Map<Character, Double> terrain) {
        Optional<String> moves = fields.attempt("moves", value -> value.oneOf(List.of("4", "8")), "8");
        Optional<Double> diagonal = fields.attempt(
                        "diagonal", value -> value.matching("(?i)1(\\.0+)?|1\\.50*|sqrt2", "1, 1.5 or sqrt2"), "sqrt2")
                .map(text -> Decimals.parse(text).orElse(Movement.SQRT2));
        Optional<Boolean> cutCorners = fields.attempt("cutCorners", YamlValue::flag, false);
        return moves.isPresent() && diagonal.isPresent() && cutCorners.isPresent()
                ? Optional.of(new Movement(moves.get().equals("8"), diagonal.get(), cutCorners.get(), terrain))
                : Optional.empty();
    }

    private static Terrain terrain(YamlFields fields) {
        Map<Character, Double> factors = new HashMap<>(Movement.USUAL_TERRAIN);
        StringBuilder obstacles = new StringBuilder(Movement.USUAL_OBSTACLES);
        Optional<Map<String, YamlValue>> given = fields.attempt("terrain", YamlValue::entries, Map.of());
        boolean sound = given.isPresent();
        for (Map.Entry<String, YamlValue> one : given.orElse(Map.of()).entrySet()) {
            String symbol = one.getKey();
            if (!symbol.matches("[!-~]")) {
                one.getValue()
                        .tell("a terrain symbol must be one ASCII character, not " + BadFileException.quote(symbol));
                sound = false;
                continue;
            }
            Optional<Double> factor = one.getValue()
                    .attempt(cost -> cost.text().equalsIgnoreCase("blocked") ? BLOCKED : cost.number(0.001, 1_000_000));
            sound &= factor.isPresent();
            if (factor.equals(Optional.of(BLOCKED))) {
                factors.remove(symbol.charAt(0));
                obstacles.append(symbol);
            } else {
                factors.put(symbol.charAt(0), factor.orElse(1.0));
            }
        }
        return new Terrain(factors, obstacles.toString(), sound);
    }

    private static GridEstimate heuristic(YamlValue name, Movement rules) {
        GridEstimate heuristic = name.oneOf(GridEstimate.class);
        if (heuristic == GridEstimate.MANHATTAN && rules.diagonals()) {
            throw name.error("manhattan overestimates where there are diagonal moves. Use octile, or \"moves: 4\".");
        }
        if (heuristic == GridEstimate.EUCLIDEAN && rules.diagonals() && rules.diagonalCost() < Math.sqrt(2)) {
            throw name.error(
                    "euclidean overestimates where a diagonal move costs 1, which is less than its length. Use chebyshev, or \"diagonal: sqrt2\".");
        }
        return heuristic;
    }

    private static List<CasesFile.Case> listed(SetFiles files, YamlValue cases, MapFile.@Nullable Size size) {
        if (cases.isList()) {
            return cases.mistakes().each(cases.list(), item -> CasesFile.readOne(item.origin(), item.text(), size));
        }
        String path = files.resolve(cases);
        return CasesFile.read(path, files.read(path), size, cases.mistakes());
    }

    private static List<CasesFile.Case> random(YamlFields fields, Grid grid, String source, EntryContext context) {
        int size = grid.symbols().length();
        if (IntStream.range(0, size).noneMatch(grid::isOpen)) {
            throw fields.whole().error(source + " has no open cell to draw a case from.");
        }
        return context.generators(fields, source).stream()
                .map(random -> new CasesFile.Case(
                        EntryContext.draw(random, size, grid::isOpen),
                        EntryContext.draw(random, size, grid::isOpen),
                        fields.whole().origin(),
                        null))
                .toList();
    }
}
