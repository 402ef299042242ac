package frontier.catalog.domains.grid;

import static java.util.Objects.requireNonNull;

import frontier.api.Cell;
import frontier.catalog.domains.CaseLine;
import frontier.common.BadFileException;
import frontier.common.MistakeList;
import frontier.common.Mistakes;
import frontier.common.Text;
import frontier.domains.grid.Grid;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads start and goal pairs: MovingAI's {@code .scen} format, or lines of {@code sx,sy,gx,gy,cost}. */
public final class CasesFile {
    /** A start and a goal, as cell numbers, with the line that gave them. */
    public record Case(
            int start, int goal, String origin, @Nullable Double listedCost) {}

    private final String origin;
    private final MapFile.@Nullable Size size;
    private final MistakeList mistakes = new MistakeList();

    private CasesFile(String origin, MapFile.@Nullable Size size) {
        this.origin = origin;
        this.size = size;
    }

    /** Throws all of the file's mistakes. */
    public static List<Case> read(String file, String text, Grid grid) {
        MistakeList mistakes = new MistakeList();
        List<Case> cases = read(file, text, new MapFile.Size(grid.width(), grid.height()), mistakes);
        mistakes.throwIfAny();
        return cases;
    }

    /** The cases that can be read. Without the map's {@code size}, only the form of each line is checked. */
    static List<Case> read(String file, String text, MapFile.@Nullable Size size, Mistakes mistakes) {
        Map<Text.Line, CaseLine> rows = CaseLine.allOf(file, text);
        if (rows.isEmpty()) {
            throw new BadFileException(file, 1, "there are no cases in this file.");
        }
        List<Text.Line> lines = List.copyOf(rows.keySet());
        Function<Text.Line, CasesFile> reader = line -> new CasesFile(file + ", line " + line.number(), size);
        if (rows.values().stream().allMatch(CaseLine::scenario)) {
            // The scenario of another map is one mistake, however many rows it has.
            List<Optional<MapFile.Size>> sizes =
                    rows.values().stream().map(CasesFile::statedSize).distinct().toList();
            if (sizes.size() == 1) {
                sizes.get(0).ifPresent(reader.apply(lines.get(0))::requireSize);
            }
        }
        return mistakes.eachLine(file, lines, line -> reader.apply(line).read(requireNonNull(rows.get(line))));
    }

    /** The lines that have the form of a case. */
    public static List<Text.Line> caseLines(String file, String text) {
        return CaseLine.allOf(file, text).values().stream()
                .filter(row -> new MistakeList()
                        .attempt(() -> new CasesFile(file, null).read(row))
                        .isPresent())
                .map(CaseLine::line)
                .toList();
    }

    /** The names, without folders, of the maps that a scenario's rows are for. A list file names none. */
    public static Set<String> mapsNamed(String file, String text) {
        return CaseLine.allOf(file, text).values().stream()
                .flatMap(row -> row.map().stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Reads one {@code sx,sy,gx,gy} or {@code sx,sy,gx,gy,cost}. */
    static Case readOne(String origin, String text, MapFile.@Nullable Size size) {
        return new CasesFile(origin, size).read(CaseLine.of(text));
    }

    private Case read(CaseLine row) {
        List<String> fields = row.fields(origin);
        row.size()
                .ifPresent(stated ->
                        requireSize(new MapFile.Size(whole("width", stated.get(0)), whole("height", stated.get(1)))));
        int start = mistakes.attempt(() -> cell("start", fields, 0)).orElse(0);
        int goal = mistakes.attempt(() -> cell("goal", fields, 2)).orElse(0);
        Optional<Double> cost =
                mistakes.attempt(() -> CaseLine.cost(origin, fields)).flatMap(listed -> listed);
        mistakes.throwIfAny();
        return new Case(start, goal, origin, cost.orElse(null));
    }

    private static Optional<MapFile.Size> statedSize(CaseLine row) {
        return row.size()
                .filter(stated -> String.join(" ", stated).matches("\\d{1,9} \\d{1,9}"))
                .map(stated -> new MapFile.Size(Integer.parseInt(stated.get(0)), Integer.parseInt(stated.get(1))));
    }

    private void requireSize(MapFile.Size stated) {
        if (size != null && !stated.equals(size)) {
            throw error("this case is for a " + stated + " map, but the map is " + size
                    + ". Is this the right scenario file?");
        }
    }

    private int cell(String end, List<String> fields, int first) {
        int x = whole(CaseLine.COLUMNS.get(first), fields.get(first));
        int y = whole(CaseLine.COLUMNS.get(first + 1), fields.get(first + 1));
        if (size == null) {
            return 0;
        }
        if (x < 0 || y < 0 || x >= size.width() || y >= size.height()) {
            throw error("the " + end + " " + new Cell(x, y) + " is outside the " + size
                    + " map. x is the column and y the row, both from 0.");
        }
        return y * size.width() + x;
    }

    private int whole(String name, String field) {
        if (!field.matches("[-+]?\\d{1,9}(\\.0*)?")) {
            throw error(name + " must be a whole number, not " + BadFileException.quote(field) + ".");
        }
        return (int) Double.parseDouble(field);
    }

    private BadFileException error(String cause) {
        return new BadFileException(origin, cause);
    }
}
