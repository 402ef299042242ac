package frontier.catalog.domains.pacman;

import frontier.common.BadFileException;
import frontier.common.Text;
import frontier.domains.pacman.Layout;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Reads Berkeley's {@code .lay} format: {@code %} is a wall, {@code .} a dot and {@code P} Pacman. The rest is floor. */
public final class LayoutFile {
    private static final int MOST_SIDE = 500;

    private LayoutFile() {}

    /** Reads a maze whose targets are its dots. */
    public static Layout read(String file, String text) {
        List<Text.Line> rows = Text.lines(text);
        if (rows.isEmpty()) {
            throw new BadFileException(file, 1, "this file is empty.");
        }
        int width = rows.get(0).text().length();
        if (Math.max(width, rows.size()) > MOST_SIDE) {
            throw new BadFileException(file, 1, "a maze may have at most " + MOST_SIDE + " cells a side.");
        }
        int pacmen = 0;
        StringBuilder cells = new StringBuilder();
        for (Text.Line row : rows) {
            if (row.text().length() != width) {
                throw new BadFileException(
                        file,
                        row.number(),
                        "this row has " + row.text().length() + " cells, but the first has " + width + ".");
            }
            pacmen += StringUtils.countMatches(row.text(), 'P');
            if (pacmen > 1) {
                throw new BadFileException(file, row.number(), "there is a second P. Pacman begins in one place.");
            }
            cells.insert(0, row.text());
        }
        if (pacmen == 0) {
            throw new BadFileException(
                    file, rows.get(rows.size() - 1).number(), "the maze ends without a P, where Pacman begins.");
        }
        List<Integer> dots = IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == '.')
                .boxed()
                .sorted(Comparator.comparing(cell -> cell % width))
                .toList();
        return new Layout(width, cells.toString().replaceAll("[^%]", " "), cells.indexOf("P"), dots);
    }
}
