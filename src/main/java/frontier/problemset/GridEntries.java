package frontier.problemset;

import frontier.domain.Grid;
import frontier.domain.GridEstimate;
import frontier.domain.GridRules;
import frontier.domain.GridSpace;
import frontier.files.BadFileException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;

/** Reads the {@code grid:} entries of a set's instances. */
final class GridEntries {
    private static final List<String> KEYS = List.of(
            "grid", "cases", "random", "seed", "moves", "diagonal", "cutCorners", "terrain", "heuristic", "hidden");
    private static final int MOST_RANDOM = 1000;

    private record GridKey(String path, GridRules rules, String obstacles) {}

    private final SetFiles files;
    private final long secretSeed;
    private final Map<GridKey, Grid> grids = new HashMap<>();

    GridEntries(SetFiles files, long secretSeed) {
        this.files = files;
        this.secretSeed = secretSeed;
    }

    static List<String> keys() {
        return KEYS;
    }

    List<Instance> read(YamlValue entry, Optional<YamlValue> taskHeuristic, InstanceNames names) {
        YamlFields fields = entry.fields("a grid instance", KEYS);
        String path = files.resolve(fields.required("grid"));
        Grid grid = grid(path, fields);
        GridEstimate heuristic = fields.optional("heuristic")
                .or(() -> taskHeuristic)
                .map(name -> heuristic(name, grid.rules()))
                .orElse(GridEstimate.usualFor(grid.rules()));
        String source = FilenameUtils.getName(path);
        boolean hidden = fields.flag("hidden");
        if (fields.optional("cases").isPresent() == fields.optional("random").isPresent()) {
            throw entry.error("a grid instance needs either \"cases\" or \"random\", and not both.");
        }
        List<CasesFile.Case> cases = fields.optional("cases")
                .map(value -> listed(value, grid))
                .orElseGet(() -> random(fields, grid, source, names));
        return cases.stream()
                .map(pair -> new Instance(
                        names.next(source),
                        new GridSpace(grid, pair.start(), pair.goal(), heuristic),
                        hidden,
                        pair.origin(),
                        pair.listedCost()))
                .toList();
    }

    private Grid grid(String path, YamlFields fields) {
        boolean diagonals = fields.optional("moves")
                .map(moves -> moves.oneOf(List.of("4", "8")).equals("8"))
                .orElse(true);
        double diagonal = fields.optional("diagonal")
                .map(value -> value.matching("(?i)1(\\.0+)?|1\\.50*|sqrt2", "1, 1.5 or sqrt2"))
                .map(text -> Decimals.parse(text).orElse(GridRules.SQRT2))
                .orElse(GridRules.SQRT2);
        Map<Character, Double> terrain = new HashMap<>(GridRules.USUAL_TERRAIN);
        StringBuilder obstacles = new StringBuilder(GridRules.USUAL_OBSTACLES);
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
        GridRules rules = new GridRules(diagonals, diagonal, fields.flag("cutCorners"), terrain);
        return grids.computeIfAbsent(
                new GridKey(path, rules, obstacles.toString()),
                key -> MapFile.read(path, files.text(path).orElseThrow(), rules, key.obstacles()));
    }

    private static GridEstimate heuristic(YamlValue name, GridRules rules) {
        GridEstimate heuristic = name.oneOf(GridEstimate.class);
        if (heuristic == GridEstimate.MANHATTAN && rules.diagonals()) {
            throw name.error("manhattan overestimates where there are diagonal moves. Use octile, or \"moves: 4\".");
        }
        return heuristic;
    }

    private List<CasesFile.Case> listed(YamlValue cases, Grid grid) {
        if (cases.isList()) {
            return cases.list().stream()
                    .map(item -> CasesFile.readOne(item.origin(), item.text(), grid))
                    .toList();
        }
        String path = files.resolve(cases);
        return CasesFile.read(path, files.text(path).orElseThrow(), grid);
    }

    /**
     * Each case has its own generator, seeded through a hash: one case then says nothing about another, and a
     * correction to the map moves only the cases that it touches.
     */
    private List<CasesFile.Case> random(YamlFields fields, Grid grid, String source, InstanceNames names) {
        if (IntStream.range(0, grid.symbols().length()).noneMatch(grid::isOpen)) {
            throw fields.whole().error(source + " has no open cell to draw a case from.");
        }
        String seed = fields.optional("seed").map(YamlValue::text).orElse("secret " + secretSeed);
        String series = seed + "/" + source + "/" + fields.flag("hidden");
        List<CasesFile.Case> cases = new ArrayList<>();
        for (long left = fields.required("random").whole(1, MOST_RANDOM); left > 0; left--) {
            Random random = new Random(
                    ByteBuffer.wrap(DigestUtils.sha256(names.next(series))).getLong());
            cases.add(new CasesFile.Case(
                    openCell(grid, random),
                    openCell(grid, random),
                    fields.whole().origin(),
                    OptionalDouble.empty()));
        }
        return cases;
    }

    private static int openCell(Grid grid, Random random) {
        int cell;
        do {
            cell = random.nextInt(grid.symbols().length());
        } while (!grid.isOpen(cell));
        return cell;
    }
}
