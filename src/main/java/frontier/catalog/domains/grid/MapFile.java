package frontier.catalog.domains.grid;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.MistakeList;
import frontier.common.Mistakes;
import frontier.common.Text;
import frontier.domains.grid.Grid;
import frontier.domains.grid.Movement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Reads MovingAI's {@code .map} format: {@code type}, {@code height}, {@code width}, {@code map}, then the rows. */
public final class MapFile {
    private static final int MOST_SIDE = 2048;
    private static final int MOST_HEADER_LINES = 10;
    private static final Pattern HEADER = Pattern.compile("(?i)(type|height|width)\\s+(\\S+)");

    /** A symbol that is unknown in more rows than this is no slip of the hand, and is told once. */
    private static final int MOST_ROWS_TOLD = 5;

    record Size(int width, int height) {
        @Override
        public String toString() {
            return width + " x " + height;
        }
    }

    private final String file;
    private final MistakeList mistakes = new MistakeList();

    /** Each is 0 until its line is met, and -1 if that is wrong. */
    private int width;

    private int height;

    private MapFile(String file) {
        this.file = file;
    }

    /**
     * Reads a map under some rules, or throws all of its mistakes.
     *
     * @param obstacles the symbols that are blocked; any that is neither this nor terrain is an error
     */
    public static Grid read(String file, String text, Movement rules, String obstacles) {
        MapFile map = new MapFile(file);
        List<Text.Line> body = map.readHeader(Text.lines(text));
        List<Text.Line> rows = body.stream().skip(1).toList();
        if (!body.isEmpty()) {
            map.checkShape(rows, body.get(body.size() - 1));
            map.checkSymbols(rows, obstacles + StringUtils.join(rules.terrain().keySet(), ""));
        }
        map.mistakes.throwIfAny();
        return new Grid(map.width, rows.stream().map(Text.Line::text).collect(Collectors.joining()), rules);
    }

    /** The size that a map's header gives, whatever else is wrong with it. */
    static Optional<Size> size(String text) {
        MapFile map = new MapFile("");
        map.readHeader(Text.lines(text));
        return map.width > 0 && map.height > 0 ? Optional.of(new Size(map.width, map.height)) : Optional.empty();
    }

    /** Returns the lines from {@code map} on, or none if that cannot be found. */
    private List<Text.Line> readHeader(List<Text.Line> lines) {
        boolean hasRows = lines.stream().limit(MOST_HEADER_LINES).anyMatch(MapFile::endsHeader);
        boolean allUnderstood = true;
        for (int i = 0; i < lines.size(); i++) {
            Text.Line line = lines.get(i);
            Matcher header = HEADER.matcher(line.text());
            if (endsHeader(line)) {
                if (allUnderstood && (width == 0 || height == 0)) {
                    tell(line, "the header has no \"" + (height == 0 ? "height" : "width") + "\" line.");
                }
                return lines.subList(i, lines.size());
            } else if (!header.matches()) {
                allUnderstood = false;
                tell(
                        line,
                        "expected \"type octile\", \"height H\", \"width W\" or \"map\", not "
                                + BadFileException.quote(line.text()) + ".");
                if (!hasRows) {
                    return List.of();
                }
            } else if (header.group(1).equalsIgnoreCase("height")) {
                height = side(line, header);
            } else if (header.group(1).equalsIgnoreCase("width")) {
                width = side(line, header);
            }
        }
        mistakes.add(
                lines.isEmpty()
                        ? new BadFileException(file, 1, "this file is empty.")
                        : error(lines.get(lines.size() - 1), "the file ends before the line \"map\"."));
        return List.of();
    }

    private static boolean endsHeader(Text.Line line) {
        return line.text().equalsIgnoreCase("map");
    }

    private int side(Text.Line line, Matcher header) {
        int side = header.group(2).matches("\\d{1,9}") ? Integer.parseInt(header.group(2)) : 0;
        if (side < 1 || side > MOST_SIDE) {
            tell(
                    line,
                    "the " + header.group(1) + " must be a whole number from 1 to " + MOST_SIDE + ", not "
                            + BadFileException.quote(header.group(2)) + ".");
            return -1;
        }
        return side;
    }

    private void checkShape(List<Text.Line> rows, Text.Line last) {
        if (height > 0 && rows.size() > height) {
            tell(rows.get(height), "there are more rows than the height, " + height + ".");
        } else if (rows.size() < height) {
            tell(last, "the map ends after " + rows.size() + " rows, but the height is " + height + ".");
        }
        if (width <= 0) {
            return;
        }
        int[] lengths =
                rows.stream().mapToInt(row -> row.text().length()).distinct().toArray();
        if (rows.size() > 1 && lengths.length == 1 && lengths[0] != width) {
            tell(rows.get(0), "every row has " + lengths[0] + " cells, but the width is " + width + ".");
            return;
        }
        mistakes.eachLine(file, rows, row -> {
            if (row.text().length() != width) {
                throw error(row, "this row has " + row.text().length() + " cells, but the width is " + width + ".");
            }
            return row;
        });
    }

    private void checkSymbols(List<Text.Line> rows, String known) {
        Map<Integer, List<Text.Line>> unknown = new LinkedHashMap<>();
        for (Text.Line row : rows) {
            if (!StringUtils.containsOnly(row.text(), known) && unknown.size() < Mistakes.MOST_BAD_LINES) {
                row.text()
                        .codePoints()
                        .filter(symbol -> known.indexOf(symbol) < 0)
                        .distinct()
                        .forEach(symbol -> unknown.computeIfAbsent(symbol, any -> new ArrayList<>())
                                .add(row));
            }
        }
        unknown.forEach((symbol, where) -> {
            boolean many = where.size() > MOST_ROWS_TOLD;
            for (Text.Line row : many ? where.subList(0, 1) : where) {
                tell(
                        row,
                        "column " + (row.text().indexOf(symbol) + 1) + " has the unknown symbol "
                                + BadFileException.quote(Character.toString(symbol))
                                + (many ? ", as do " + Decimals.count(where.size() - 1) + " more rows" : "")
                                + ". Correct it, or give it a cost or \"blocked\" under \"terrain\" in set.yaml.");
            }
        });
    }

    private void tell(Text.Line line, String cause) {
        mistakes.add(error(line, cause));
    }

    private BadFileException error(Text.Line line, String cause) {
        return new BadFileException(file, line.number(), cause);
    }
}
