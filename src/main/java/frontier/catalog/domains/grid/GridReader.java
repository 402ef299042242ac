package frontier.catalog.domains.grid;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.domains.grid.Grid;
import frontier.domains.grid.GridEstimate;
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
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;

/** Reads the {@code grid:} entries of a set's instances. */
final class GridReader {
    static final List<String> KEYS =
            EntryContext.keys("grid", "cases", "random", "seed", "moves", "diagonal", "cutCorners", "terrain");

    private record GridKey(String path, Movement rules, String obstacles) {}

    private final Map<GridKey, Grid> grids = new HashMap<>();

    List<Instance> read(YamlValue entry, EntryContext context) {
        YamlFields fields = entry.fields("a grid instance", KEYS);
        SetFiles files = context.files();
        String path = files.resolve(fields.required("grid"));
        Grid grid = grid(files, path, fields);
        GridEstimate heuristic = context.heuristicOf(fields)
                .map(name -> heuristic(name, grid.rules()))
                .orElse(GridEstimate.usualFor(grid.rules()));
        String source = FilenameUtils.getName(path);
        if (fields.optional("cases").isPresent() == fields.optional("random").isPresent()) {
            throw entry.error("a grid instance needs either \"cases\" or \"random\", and not both.");
        }
        List<CasesFile.Case> cases = fields.optional("cases")
                .map(value -> listed(files, value, grid))
                .orElseGet(() -> random(fields, grid, source, context));
        List<EntryContext.Draft> drafts = new ArrayList<>();
        for (CasesFile.Case pair : cases) {
            GridSpace space = new GridSpace(grid, pair.start(), pair.goal(), heuristic);
            drafts.add(new EntryContext.Draft(space, pair.origin(), pair.listedCost()));
        }
        return context.instances(fields, source, drafts);
    }

    private Grid grid(SetFiles files, String path, YamlFields fields) {
        boolean diagonals = fields.optional("moves")
                .map(moves -> moves.oneOf(List.of("4", "8")).equals("8"))
                .orElse(true);
        double diagonal = fields.optional("diagonal")
                .map(value -> value.matching("(?i)1(\\.0+)?|1\\.50*|sqrt2", "1, 1.5 or sqrt2"))
                .map(text -> Decimals.parse(text).orElse(Movement.SQRT2))
                .orElse(Movement.SQRT2);
        Map<Character, Double> terrain = new HashMap<>(Movement.USUAL_TERRAIN);
        StringBuilder obstacles = new StringBuilder(Movement.USUAL_OBSTACLES);
        fields.optional("terrain").map(YamlValue::entries).orElse(Map.of()).forEach((symbol, cost) -> {
            if (!symbol.matches("[!-~]")) {
                throw cost.error("a terrain symbol must be one ASCII character, not " + BadFileException.quote(symbol));
            }
            if (cost.text().equalsIgnoreCase("blocked")) {
                terrain.remove(symbol.charAt(0));
                obstacles.append(symbol);
            } else {
                terrain.put(symbol.charAt(0), cost.number(0.001, 1_000_000));
            }
        });
        Movement rules = new Movement(diagonals, diagonal, fields.flag("cutCorners"), terrain);
        return grids.computeIfAbsent(
                new GridKey(path, rules, obstacles.toString()),
                key -> MapFile.read(path, files.read(path), rules, key.obstacles()));
    }

    private static GridEstimate heuristic(YamlValue name, Movement rules) {
        GridEstimate heuristic = name.oneOf(GridEstimate.class);
        if (heuristic == GridEstimate.MANHATTAN && rules.diagonals()) {
            throw name.error("manhattan overestimates where there are diagonal moves. Use octile, or \"moves: 4\".");
        }
        return heuristic;
    }

    private static List<CasesFile.Case> listed(SetFiles files, YamlValue cases, Grid grid) {
        if (cases.isList()) {
            return cases.list().stream()
                    .map(item -> CasesFile.readOne(item.origin(), item.text(), grid))
                    .toList();
        }
        String path = files.resolve(cases);
        return CasesFile.read(path, files.read(path), grid);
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
