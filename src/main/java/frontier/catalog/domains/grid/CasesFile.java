package frontier.catalog.domains.grid;

import static java.util.Objects.requireNonNull;

import frontier.api.Cell;
import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.MistakeList;
import frontier.common.Mistakes;
import frontier.common.Text;
import frontier.domains.grid.Grid;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads start and goal pairs: MovingAI's {@code .scen} format, or lines of {@code sx,sy,gx,gy,cost}. */
public final class CasesFile {
    /** A start and a goal, as cell numbers, with the line that gave them. */
    public record Case(
            int start, int goal, String origin, @Nullable Double listedCost) {}

    private static final List<String> COLUMNS = List.of("sx", "sy", "gx", "gy", "cost");
    private static final int SCENARIO_FIELDS = 9;

    /** A line that holds a case, with the layout that the lines above it have set. */
    private record Row(Text.Line line, boolean scenario, List<Integer> columns) {}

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
        Map<Text.Line, Row> rows = rows(file, text);
        if (rows.isEmpty()) {
            throw new BadFileException(file, 1, "there are no cases in this file.");
        }
        List<Text.Line> lines = List.copyOf(rows.keySet());
        Function<Text.Line, CasesFile> reader = line -> new CasesFile(file + ", line " + line.number(), size);
        if (rows.values().stream().allMatch(Row::scenario)) {
            // The scenario of another map is one mistake, however many rows it has.
            List<Optional<MapFile.Size>> sizes = lines.stream()
                    .map(line -> statedSize(line.text()))
                    .distinct()
                    .toList();
            if (sizes.size() == 1) {
                sizes.get(0).ifPresent(reader.apply(lines.get(0))::requireSize);
            }
        }
        return mistakes.eachLine(file, lines, line -> reader.apply(line).read(requireNonNull(rows.get(line))));
    }

    /** The lines that have the form of a case. */
    public static List<Text.Line> caseLines(String file, String text) {
        return rows(file, text).values().stream()
                .filter(row -> new MistakeList()
                        .attempt(() -> new CasesFile(file, null).read(row))
                        .isPresent())
                .map(Row::line)
                .toList();
    }

    /** The names, without folders, of the maps that a scenario's rows are for. A list file names none. */
    public static Set<String> mapsNamed(String file, String text) {
        return rows(file, text).values().stream()
                .filter(Row::scenario)
                .map(row -> List.of(StringUtils.split(row.line.text())))
                .filter(fields -> fields.size() >= SCENARIO_FIELDS)
                .map(fields -> String.join(" ", fields.subList(1, fields.size() - 7)))
                .map(path -> path.replaceFirst(".*[/\\\\]", ""))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Map<Text.Line, Row> rows(String file, String text) {
        boolean scenario = file.toLowerCase(Locale.ROOT).endsWith(".scen");
        Map<Text.Line, Row> rows = new LinkedHashMap<>();
        List<Integer> columns = List.of();
        for (Text.Line line : Text.lines(text)) {
            List<String> fields = fields(line.text());
            if (rows.isEmpty() && line.text().matches("(?i)version\\s+[\\d.]+")) {
                scenario = true;
            } else if (!columnsOf(fields).isEmpty()) {
                if (columns.isEmpty()) {
                    // A spreadsheet may have a title above its headings.
                    rows.keySet().removeIf(CasesFile::isTitle);
                }
                columns = columnsOf(fields);
            } else if (!fields.isEmpty() && !line.text().matches("#.*|sep=.")) {
                rows.put(line, new Row(line, scenario, columns));
            }
        }
        return rows;
    }

    /** A line with three numbers among its fields is a case, however badly it is written. */
    private static boolean isTitle(Text.Line line) {
        return line.text().matches("\"?\\p{L}.*")
                && fields(line.text()).stream()
                                .filter(field -> Decimals.parse(field).isPresent())
                                .count()
                        < 3;
    }

    /** Reads one {@code sx,sy,gx,gy} or {@code sx,sy,gx,gy,cost}. */
    static Case readOne(String origin, String text, MapFile.@Nullable Size size) {
        return new CasesFile(origin, size).listed(fields(text));
    }

    private Case read(Row row) {
        return row.scenario ? scenario(row.line.text()) : listed(inUsualOrder(fields(row.line.text()), row.columns));
    }

    /** Where semicolons or tabs part the fields, as spreadsheets save them, a comma is a decimal point. */
    private static List<String> fields(String line) {
        String separator = line.contains(";") ? ";" : line.contains("\t") ? "\t" : line.contains(",") ? "," : " +";
        List<String> fields = new ArrayList<>();
        Pattern.compile(separator)
                .splitAsStream(line)
                .forEach(field -> fields.add(StringUtils.strip(field, " \t\"").replace(',', '.')));
        while (!fields.isEmpty() && fields.get(fields.size() - 1).isEmpty()) {
            fields.remove(fields.size() - 1);
        }
        return fields;
    }

    /** Where a header row puts each column that it has. Empty for any other row. */
    private static List<Integer> columnsOf(List<String> fields) {
        List<String> names =
                fields.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        return names.containsAll(COLUMNS.subList(0, 4))
                ? COLUMNS.stream()
                        .map(names::indexOf)
                        .filter(index -> index >= 0)
                        .toList()
                : List.of();
    }

    private static List<String> inUsualOrder(List<String> fields, List<Integer> columns) {
        return columns.isEmpty()
                ? fields
                : columns.stream()
                        .map(index -> index < fields.size() ? fields.get(index) : "")
                        .toList();
    }

    private Case scenario(String line) {
        List<String> fields = List.of(StringUtils.split(line));
        if (fields.size() < SCENARIO_FIELDS) {
            throw error("expected the 9 fields \"bucket map width height sx sy gx gy cost\", but there are "
                    + fields.size() + ".");
        }
        // Counted from the end, since the map's path may hold spaces.
        List<String> numbers = fields.subList(fields.size() - 7, fields.size());
        requireSize(new MapFile.Size(whole("width", numbers.get(0)), whole("height", numbers.get(1))));
        return listed(numbers.subList(2, 7));
    }

    private static Optional<MapFile.Size> statedSize(String line) {
        String[] fields = StringUtils.split(line);
        int at = fields.length - 7;
        return fields.length >= SCENARIO_FIELDS && (fields[at] + " " + fields[at + 1]).matches("\\d{1,9} \\d{1,9}")
                ? Optional.of(new MapFile.Size(Integer.parseInt(fields[at]), Integer.parseInt(fields[at + 1])))
                : Optional.empty();
    }

    private void requireSize(MapFile.Size stated) {
        if (size != null && !stated.equals(size)) {
            throw error("this case is for a " + stated + " map, but the map is " + size
                    + ". Is this the right scenario file?");
        }
    }

    private Case listed(List<String> fields) {
        if (fields.size() != 4 && fields.size() != 5) {
            throw error("expected \"sx,sy,gx,gy,cost\" (the cost may be left out), but there "
                    + (fields.size() == 1 ? "is 1 field." : "are " + fields.size() + " fields."));
        }
        int start = mistakes.attempt(() -> cell("start", fields, 0)).orElse(0);
        int goal = mistakes.attempt(() -> cell("goal", fields, 2)).orElse(0);
        String listed = fields.size() == 4 ? "" : fields.get(4).replaceFirst("(?i)^inf(inity)?$", "-1");
        OptionalDouble cost = Decimals.parse(listed);
        if (!listed.isEmpty() && cost.isEmpty()) {
            mistakes.add(error("the cost must be a number, not " + BadFileException.quote(fields.get(4)) + "."));
        }
        mistakes.throwIfAny();
        return new Case(start, goal, origin, cost.isPresent() ? cost.getAsDouble() : null);
    }

    private int cell(String end, List<String> fields, int first) {
        int x = whole(COLUMNS.get(first), fields.get(first));
        int y = whole(COLUMNS.get(first + 1), fields.get(first + 1));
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
