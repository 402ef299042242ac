package frontier.catalog.domains.mesh;

import static java.util.Objects.requireNonNull;

import frontier.api.Point;
import frontier.catalog.domains.CaseLine;
import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.MistakeList;
import frontier.common.Mistakes;
import frontier.common.Text;
import frontier.space.Plane;
import frontier.space.Polygons;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the starts and goals of a mesh. They have the formats of a grid's, with points in place of cells. */
public final class MeshCases {
    /** {@code listedLength} is that of the shortest route. It is null if the line has none, or has the cost on a grid. */
    public record Case(
            Point start,
            Point goal,
            String origin,
            @Nullable Double listedLength) {}

    /** A row that begins with a spreadsheet's error would pass for a comment. */
    private static final Pattern ERROR_CELL = Pattern.compile("(#N/A|#[A-Z/0]+[!?])[,;\\t].*");

    private MeshCases() {}

    /** The cases that can be read. Without the {@code mesh}, only the form of each line is checked. */
    public static List<Case> read(String file, String text, @Nullable Polygons mesh, Mistakes mistakes) {
        Map<Text.Line, CaseLine> rows = CaseLine.allOf(file, text);
        if (rows.isEmpty()) {
            throw new BadFileException(file, 1, "there are no cases in this file.");
        }
        List<Text.Line> errors = Text.lines(text).stream()
                .filter(line -> ERROR_CELL.matcher(line.text()).matches())
                .toList();
        mistakes.eachLine(file, errors, line -> {
            throw new BadFileException(
                    file, line.number(), "this row begins with a spreadsheet's error, in place of a number.");
        });
        return mistakes.eachLine(
                file,
                List.copyOf(rows.keySet()),
                line -> read(file + ", line " + line.number(), requireNonNull(rows.get(line)), mesh));
    }

    /** The lines that have the form of a case. */
    public static List<Text.Line> caseLines(String file, String text) {
        Map<Text.Line, CaseLine> rows = CaseLine.allOf(file, text);
        rows.values()
                .removeIf(row ->
                        new MistakeList().attempt(() -> read(file, row, null)).isEmpty());
        return List.copyOf(rows.keySet());
    }

    static Case read(String origin, CaseLine row, @Nullable Polygons mesh) {
        if (row.isWiderThanItsHeading()) {
            throw new BadFileException(
                    origin, "this row has more values than there are headings. Between commas, write 1.5 and not 1,5.");
        }
        List<String> fields = row.fields(origin);
        MistakeList mistakes = new MistakeList();
        Optional<Point> start = mistakes.attempt(() -> end(origin, "start", fields, 0, mesh));
        Optional<Point> goal = mistakes.attempt(() -> end(origin, "goal", fields, 2, mesh));
        Optional<Double> cost =
                mistakes.attempt(() -> CaseLine.cost(origin, fields)).flatMap(listed -> listed);
        mistakes.throwIfAny();
        boolean isOfAGrid = row.map()
                .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".map"))
                .isPresent();
        return new Case(start.orElseThrow(), goal.orElseThrow(), origin, isOfAGrid ? null : cost.orElse(null));
    }

    private static Point end(String origin, String name, List<String> fields, int first, @Nullable Polygons mesh) {
        Point point = new Point(number(origin, fields, first), number(origin, fields, first + 1));
        if (mesh != null && mesh.polygonAt(point) == Polygons.NONE) {
            throw new BadFileException(
                    origin,
                    "the " + name + " " + Plane.describe(point)
                            + " is on no polygon that can be crossed. Are these cases for this mesh?");
        }
        return point;
    }

    private static double number(String origin, List<String> fields, int column) {
        String field = fields.get(column);
        // Adding 0 makes a negative zero equal to the other one.
        return 0.0
                + Decimals.parse(field)
                        .orElseThrow(() -> new BadFileException(
                                origin,
                                CaseLine.COLUMNS.get(column) + " must be a number, not " + BadFileException.quote(field)
                                        + "."));
    }
}
