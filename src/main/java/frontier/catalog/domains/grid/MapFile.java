package frontier.catalog.domains.grid;

import frontier.common.BadFileException;
import frontier.common.Text;
import frontier.domains.grid.Grid;
import frontier.domains.grid.Movement;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads MovingAI's {@code .map} format: {@code type}, {@code height}, {@code width}, {@code map}, then the rows. */
public final class MapFile {
    private static final int MOST_SIDE = 2048;
    private static final Pattern HEADER = Pattern.compile("(?i)(type|height|width)\\s+(\\S+)");

    private final String file;
    private int width;
    private int height;

    private MapFile(String file) {
        this.file = file;
    }

    /**
     * Reads a map under some rules.
     *
     * @param obstacles the symbols that are blocked; any that is neither this nor terrain is an error
     */
    public static Grid read(String file, String text, Movement rules, String obstacles) {
        MapFile map = new MapFile(file);
        String symbols = map.readRows(map.readHeader(Text.lines(text)), rules, obstacles);
        return new Grid(map.width, symbols, rules);
    }

    /** Returns the lines from {@code map} on. */
    private List<Text.Line> readHeader(List<Text.Line> lines) {
        for (int i = 0; i < lines.size(); i++) {
            Text.Line line = lines.get(i);
            Matcher header = HEADER.matcher(line.text());
            if (line.text().equalsIgnoreCase("map")) {
                if (width == 0 || height == 0) {
                    throw error(line, "the header has no \"" + (height == 0 ? "height" : "width") + "\" line.");
                }
                return lines.subList(i, lines.size());
            } else if (!header.matches()) {
                throw error(
                        line,
                        "expected \"type octile\", \"height H\", \"width W\" or \"map\", not "
                                + BadFileException.quote(line.text()) + ".");
            } else if (header.group(1).equalsIgnoreCase("height")) {
                height = side(line, header);
            } else if (header.group(1).equalsIgnoreCase("width")) {
                width = side(line, header);
            }
        }
        throw lines.isEmpty()
                ? new BadFileException(file, 1, "this file is empty.")
                : error(lines.get(lines.size() - 1), "the file ends before the line \"map\".");
    }

    private int side(Text.Line line, Matcher header) {
        int side = header.group(2).matches("\\d{1,9}") ? Integer.parseInt(header.group(2)) : 0;
        if (side < 1 || side > MOST_SIDE) {
            throw error(
                    line,
                    "the " + header.group(1) + " must be a whole number from 1 to " + MOST_SIDE + ", not "
                            + BadFileException.quote(header.group(2)) + ".");
        }
        return side;
    }

    private String readRows(List<Text.Line> body, Movement rules, String obstacles) {
        String known = obstacles + StringUtils.join(rules.terrain().keySet(), "");
        StringBuilder symbols = new StringBuilder();
        for (Text.Line row : body.subList(1, body.size())) {
            if (symbols.length() == width * height) {
                throw error(row, "there are more rows than the height, " + height + ".");
            }
            if (row.text().length() != width) {
                throw error(row, "this row has " + row.text().length() + " cells, but the width is " + width + ".");
            }
            int unknown = StringUtils.indexOfAnyBut(row.text(), known);
            if (unknown >= 0) {
                throw error(
                        row,
                        "column " + (unknown + 1) + " has the unknown symbol "
                                + BadFileException.quote(row.text().substring(unknown, unknown + 1))
                                + ". Correct it, or give it a cost or \"blocked\" under \"terrain\" in set.yaml.");
            }
            symbols.append(row.text());
        }
        if (body.size() - 1 < height) {
            throw error(
                    body.get(body.size() - 1),
                    "the map ends after " + (body.size() - 1) + " rows, but the height is " + height + ".");
        }
        return symbols.toString();
    }

    private BadFileException error(Text.Line line, String cause) {
        return new BadFileException(file, line.number(), cause);
    }
}
