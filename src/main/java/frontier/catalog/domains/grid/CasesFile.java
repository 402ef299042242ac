package frontier.catalog.domains.grid;

import frontier.api.Cell;
import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.Text;
import frontier.domains.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads start and goal pairs: MovingAI's {@code .scen} format, or lines of {@code sx,sy,gx,gy,cost}. */
public final class CasesFile {
    /** A start and a goal, as cell numbers, with the line that gave them. */
    public record Case(
            int start, int goal, String origin, @Nullable Double listedCost) {}

    private static final List<String> COLUMNS = List.of("sx", "sy", "gx", "gy", "cost");
    private static final int SCENARIO_FIELDS = 9;

    private final String origin;
    private final Grid grid;

    private CasesFile(String origin, Grid grid) {
        this.origin = origin;
        this.grid = grid;
    }

    public static List<Case> read(String file, String text, Grid grid) {
        boolean scenario = file.toLowerCase(Locale.ROOT).endsWith(".scen");
        List<Case> cases = new ArrayList<>();
        List<Integer> columns = List.of();
        for (Text.Line line : Text.lines(text)) {
            CasesFile reader = new CasesFile(file + ", line " + line.number(), grid);
            List<String> fields = fields(line.text());
            if (cases.isEmpty() && line.text().matches("(?i)version\\s+[\\d.]+")) {
                scenario = true;
            } else if (!columnsOf(fields).isEmpty()) {
                columns = columnsOf(fields);
            } else if (!fields.isEmpty() && !line.text().matches("#.*|sep=.")) {
                cases.add(scenario ? reader.scenario(line.text()) : reader.listed(inUsualOrder(fields, columns)));
            }
        }
        if (cases.isEmpty()) {
            throw new BadFileException(file, 1, "there are no cases in this file.");
        }
        return cases;
    }

    /** Reads one {@code sx,sy,gx,gy} or {@code sx,sy,gx,gy,cost}. */
    static Case readOne(String origin, String text, Grid grid) {
        return new CasesFile(origin, grid).listed(fields(text));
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
        int width = whole("width", numbers.get(0));
        int height = whole("height", numbers.get(1));
        if (width != grid.width() || height != grid.height()) {
            throw error("this case is for a " + width + " x " + height + " map, but the map is " + size()
                    + ". Is this the right scenario file?");
        }
        return listed(numbers.subList(2, 7));
    }

    private Case listed(List<String> fields) {
        if (fields.size() != 4 && fields.size() != 5) {
            throw error("expected \"sx,sy,gx,gy,cost\" (the cost may be left out), but there "
                    + (fields.size() == 1 ? "is 1 field." : "are " + fields.size() + " fields."));
        }
        int start = cell("start", fields, 0);
        int goal = cell("goal", fields, 2);
        String listed = fields.size() == 4 ? "" : fields.get(4).replaceFirst("(?i)^inf(inity)?$", "-1");
        OptionalDouble cost = Decimals.parse(listed);
        if (!listed.isEmpty() && cost.isEmpty()) {
            throw error("the cost must be a number, not " + BadFileException.quote(fields.get(4)) + ".");
        }
        return new Case(start, goal, origin, cost.isPresent() ? cost.getAsDouble() : null);
    }

    private int cell(String end, List<String> fields, int first) {
        int x = whole(COLUMNS.get(first), fields.get(first));
        int y = whole(COLUMNS.get(first + 1), fields.get(first + 1));
        if (!grid.contains(x, y)) {
            throw error("the " + end + " " + new Cell(x, y) + " is outside the " + size()
                    + " map. x is the column and y the row, both from 0.");
        }
        return grid.cell(x, y);
    }

    private int whole(String name, String field) {
        if (!field.matches("[-+]?\\d{1,9}(\\.0*)?")) {
            throw error(name + " must be a whole number, not " + BadFileException.quote(field) + ".");
        }
        return (int) Double.parseDouble(field);
    }

    private String size() {
        return grid.width() + " x " + grid.height();
    }

    private BadFileException error(String cause) {
        return new BadFileException(origin, cause);
    }
}
