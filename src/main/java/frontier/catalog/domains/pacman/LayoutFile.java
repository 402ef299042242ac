package frontier.catalog.domains.pacman;

import frontier.common.BadFileException;
import frontier.common.MistakeList;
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
        MistakeList mistakes = new MistakeList();
        StringBuilder cells = new StringBuilder();
        if (rows.size() > 2
                && rows.stream()
                                .skip(1)
                                .map(row -> row.text().length())
                                .distinct()
                                .count()
                        == 1
                && !fits(rows.get(1).text(), width)) {
            mistakes.add(new BadFileException(
                    file,
                    rows.get(0).number(),
                    "this row has " + width + " cells, but the others have "
                            + rows.get(1).text().length() + "."));
        } else {
            mistakes.eachLine(file, rows, row -> cells(file, row, width)).forEach(row -> cells.insert(0, row));
        }
        checkPacman(file, rows, mistakes);
        mistakes.throwIfAny();
        List<Integer> dots = IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == '.')
                .boxed()
                .sorted(Comparator.comparing(cell -> cell % width))
                .toList();
        return new Layout(width, cells.toString().replaceAll("[^%]", " "), cells.indexOf("P"), dots);
    }

    private static String cells(String file, Text.Line row, int width) {
        if (!fits(row.text(), width)) {
            throw new BadFileException(
                    file,
                    row.number(),
                    "this row has " + row.text().length() + " cells, but the first has " + width + ".");
        }
        return row.text().substring(0, width);
    }

    /** Berkeley cuts every row to the first one's width. That is safe where all it loses is wall behind a wall. */
    private static boolean fits(String row, int width) {
        return row.length() == width
                || (row.length() > width && row.substring(width - 1).matches("%[% ]+"));
    }

    private static void checkPacman(String file, List<Text.Line> rows, MistakeList mistakes) {
        int pacmen = 0;
        for (Text.Line row : rows) {
            int here = StringUtils.countMatches(row.text(), 'P');
            pacmen += here;
            if (here > 0 && pacmen > 1) {
                mistakes.add(
                        new BadFileException(file, row.number(), "there is a second P. Pacman begins in one place."));
            }
        }
        if (pacmen == 0) {
            mistakes.add(new BadFileException(
                    file, rows.get(rows.size() - 1).number(), "the maze ends without a P, where Pacman begins."));
        }
    }
}
