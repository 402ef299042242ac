package frontier.catalog.domains;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A line that holds a start and a goal, in MovingAI's {@code .scen} format or as {@code sx,sy,gx,gy,cost}.
 *
 * @param columns where the heading above it puts each of the {@link #COLUMNS}; empty if there is none
 * @param headings how many columns that heading has in all
 */
public record CaseLine(Text.Line line, boolean scenario, List<Integer> columns, int headings) {
    public static final List<String> COLUMNS = List.of("sx", "sy", "gx", "gy", "cost");
    private static final int SCENARIO_FIELDS = 9;

    /** The fields of a scenario after the map's name: its width and height, and then the {@link #COLUMNS}. */
    private static final int SCENARIO_NUMBERS = 7;

    /** The lines of a file that are meant as cases, in order. */
    public static Map<Text.Line, CaseLine> allOf(String file, String text) {
        boolean scenario = file.toLowerCase(Locale.ROOT).endsWith(".scen");
        Map<Text.Line, CaseLine> rows = new LinkedHashMap<>();
        List<Integer> columns = List.of();
        int headings = 0;
        for (Text.Line line : Text.lines(text)) {
            List<String> fields = split(line.text());
            if (rows.isEmpty() && line.text().matches("(?i)version\\s+[\\d.]+")) {
                scenario = true;
            } else if (!columnsOf(fields).isEmpty()) {
                if (columns.isEmpty()) {
                    // A spreadsheet may have a title above its headings.
                    rows.keySet().removeIf(CaseLine::isTitle);
                }
                columns = columnsOf(fields);
                headings = fields.size();
            } else if (!fields.isEmpty() && !line.text().matches("#.*|sep=.")) {
                rows.put(line, new CaseLine(line, scenario, columns, headings));
            }
        }
        return rows;
    }

    /** A case that set.yaml lists. */
    public static CaseLine of(String text) {
        return new CaseLine(new Text.Line(1, text), false, List.of(), 0);
    }

    /** A line with three numbers among its fields is a case, however badly it is written. */
    private static boolean isTitle(Text.Line line) {
        return line.text().matches("\"?\\p{L}.*")
                && split(line.text()).stream()
                                .filter(field -> Decimals.parse(field).isPresent())
                                .count()
                        < 3;
    }

    /** Where semicolons or tabs part the fields, as spreadsheets save them, a comma is a decimal point. */
    private static List<String> split(String line) {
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

    public boolean isWiderThanItsHeading() {
        return headings > 0 && split(line.text()).size() > headings;
    }

    private List<String> words() {
        return List.of(StringUtils.split(line.text()));
    }

    /** The name, without folders, of the map that a scenario's line is for. */
    public Optional<String> map() {
        List<String> words = words();
        return scenario && words.size() >= SCENARIO_FIELDS
                ? Optional.of(String.join(" ", words.subList(1, words.size() - SCENARIO_NUMBERS))
                        .replaceFirst(".*[/\\\\]", ""))
                : Optional.empty();
    }

    /** The width and height that a scenario's line gives. They are counted from the end, since the map's path may hold spaces. */
    public Optional<List<String>> size() {
        List<String> words = words();
        int at = words.size() - SCENARIO_NUMBERS;
        return map().map(any -> words.subList(at, at + 2));
    }

    /** The {@link #COLUMNS}, of which the cost may be empty. Throws {@link BadFileException} if there are too many or too few. */
    public List<String> fields(String origin) {
        if (scenario) {
            List<String> words = words();
            if (words.size() < SCENARIO_FIELDS) {
                throw new BadFileException(
                        origin,
                        "expected the 9 fields \"bucket map width height sx sy gx gy cost\", but there are "
                                + words.size() + ".");
            }
            return words.subList(words.size() - COLUMNS.size(), words.size());
        }
        List<String> given = split(line.text());
        List<String> fields = columns.isEmpty()
                ? given
                : columns.stream()
                        .map(index -> index < given.size() ? given.get(index) : "")
                        .toList();
        if (fields.size() != 4 && fields.size() != 5) {
            throw new BadFileException(
                    origin,
                    "expected \"sx,sy,gx,gy,cost\" (the cost may be left out), but there "
                            + (fields.size() == 1 ? "is 1 field." : "are " + fields.size() + " fields."));
        }
        return Stream.concat(fields.stream(), Stream.of(""))
                .limit(COLUMNS.size())
                .toList();
    }

    /** The cost among some {@link #fields}, where -1 stands for no path. Nothing if it is left out. */
    public static Optional<Double> cost(String origin, List<String> fields) {
        String listed = fields.get(4).replaceFirst("(?i)^inf(inity)?$", "-1");
        OptionalDouble cost = Decimals.parse(listed);
        if (!listed.isEmpty() && cost.isEmpty()) {
            throw new BadFileException(
                    origin, "the cost must be a number, not " + BadFileException.quote(listed) + ".");
        }
        return cost.stream().boxed().findFirst();
    }
}
