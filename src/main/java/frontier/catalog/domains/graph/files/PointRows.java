package frontier.catalog.domains.graph.files;

import static frontier.common.BadFileException.quote;

import frontier.common.BadFileException;
import frontier.domains.graph.Arcs;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.lang3.ArrayUtils;

/** Takes in a file of coordinates, which is read first and names all the vertices. */
final class PointRows implements RowHandler {
    private final String path;
    private final VertexTable vertices;

    /** By the vertices' places: the line of each, and its x and y in turn. */
    private int[] lines = new int[16];

    private double[] points = new double[2 * lines.length];

    PointRows(String path, VertexTable vertices) {
        this.path = path;
        this.vertices = vertices;
    }

    @Override
    public void declare(int line, List<Long> counts) {
        vertices.expect(counts.get(0), path);
    }

    @Override
    public void add(Row row) {
        String name = row.name(Column.ID);
        double x = row.number(Column.X);
        double y = row.number(Column.Y);
        OptionalInt known = vertices.find(name);
        int place = known.orElseGet(() -> vertices.add(name, path));
        if (place == lines.length) {
            lines = Arrays.copyOf(lines, 2 * place);
            points = Arrays.copyOf(points, 4 * place);
        }
        if (known.isEmpty()) {
            lines[place] = row.line();
            points[2 * place] = x;
            points[2 * place + 1] = y;
        } else if (points[2 * place] != x || points[2 * place + 1] != y) {
            throw new BadRowException("the vertex " + quote(name) + " is on line " + lines[place]
                    + " too, at another point. Keep one row.");
        }
    }

    /** Refuses a last row that no arc meets, and that is named as a spreadsheet's sum would be. */
    void requireNoSummary(Arcs arcs, int[] numbers) {
        int last = numbers.length - 1;
        if (last >= 0
                && Names.isSummary(vertices.name(last))
                && !ArrayUtils.contains(arcs.from(), numbers[last])
                && !ArrayUtils.contains(arcs.to(), numbers[last])) {
            throw new BadFileException(
                    path,
                    lines[last],
                    quote(vertices.name(last)) + " has no arcs, and looks like a row of totals. Delete it.");
        }
    }

    /** The x and y of each vertex in turn. {@code numbers} gives the vertex at each place of the table. */
    double[] coordinates(int[] numbers) {
        double[] coordinates = new double[2 * numbers.length];
        for (int place = 0; place < numbers.length; place++) {
            System.arraycopy(points, 2 * place, coordinates, 2 * numbers[place], 2);
        }
        return coordinates;
    }
}
