package frontier.catalog.domains.graph.files;

import frontier.api.Point;
import frontier.common.BadFileException;
import frontier.domains.graph.Network;
import frontier.space.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Takes in a file of coordinates, which is read first and names all the vertices. */
final class PointRows implements RowHandler {
    private record Entry(int line, Point point) {}

    private final String path;
    private final VertexTable vertices;

    /** By the vertices' places. */
    private final List<Entry> entries = new ArrayList<>();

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
        Point point = new Point(row.number(Column.X), row.number(Column.Y));
        OptionalInt known = vertices.find(name);
        if (known.isEmpty()) {
            vertices.add(name, path);
            entries.add(new Entry(row.line(), point));
        } else if (!point(known.getAsInt()).equals(point)) {
            throw new BadRowException("the vertex " + BadFileException.quote(name) + " is on line "
                    + entries.get(known.getAsInt()).line + " too, at another point. Keep one row.");
        }
    }

    /** Refuses a last row that no arc meets, and that is named as a spreadsheet's sum would be. */
    void requireNoSummary(Network network) {
        String name = vertices.name(entries.size() - 1);
        int vertex = network.names().find(name).orElseThrow();
        if (Names.isSummary(name)
                && network.degree(Side.FORWARD, vertex) + network.degree(Side.BACKWARD, vertex) == 0) {
            throw new BadFileException(
                    path,
                    entries.get(entries.size() - 1).line,
                    BadFileException.quote(name) + " has no arcs, and looks like a row of totals. Delete it.");
        }
    }

    Point point(int place) {
        return entries.get(place).point;
    }
}
