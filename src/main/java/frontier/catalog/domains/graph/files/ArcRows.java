package frontier.catalog.domains.graph.files;

import static frontier.common.BadFileException.quote;
import static frontier.common.Decimals.count;

import frontier.common.BadFileException;
import frontier.domains.graph.Arcs;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Takes in a file of arcs. */
final class ArcRows implements RowHandler {
    private final String path;
    private final Ways ways;
    private final VertexTable vertices;
    private final Allowance allowance;
    private final IntStream.Builder from = IntStream.builder();
    private final IntStream.Builder to = IntStream.builder();
    private final DoubleStream.Builder costs = DoubleStream.builder();

    ArcRows(String path, Ways ways, VertexTable vertices, Allowance allowance) {
        this.path = path;
        this.ways = ways;
        this.vertices = vertices;
        this.allowance = allowance;
    }

    @Override
    public void declare(int line, List<Long> counts) {
        long size = counts.get(0);
        vertices.expect(size, path);
        allowance.require(counts.get(1) * ways.arcsARow(), path);
        if (vertices.isClosed() && size != vertices.size()) {
            throw new BadFileException(
                    path,
                    line,
                    "this graph has " + count(size) + " vertices, but there are coordinates for "
                            + count(vertices.size()) + ". Do the two files belong together?");
        }
        for (int id = 1; id <= size; id++) {
            String name = Integer.toString(id);
            if (vertices.isClosed() && vertices.find(name).isEmpty()) {
                throw new BadFileException(
                        path, line, "the vertex " + id + " has no coordinates. DIMACS numbers vertices from 1.");
            } else if (vertices.find(name).isEmpty()) {
                vertices.add(name, path);
            }
        }
        vertices.close("is not a number from 1 to " + count(size) + ".");
    }

    /** To pass over such a column in silence would give another graph than its author's. */
    @Override
    public void ignore(int line, List<String> headings) {
        for (String heading : ways == Ways.AS_LISTED ? List.<String>of() : headings) {
            if (Column.key(heading).matches("(is)?(oneway|twoway|(un)?directed|bidirectional|direction)")) {
                throw new BadFileException(
                        path,
                        line,
                        "the column " + quote(heading) + " is not read. List each direction as a row of its own and"
                                + " say \"undirected: false\", or delete the column.");
            }
        }
    }

    @Override
    public void add(Row row) {
        double cost = row.has(Column.COST) ? row.number(Column.COST) : 1;
        if (cost < 0) {
            throw new BadRowException("\"cost\" must be 0 or more, not " + quote(row.text(Column.COST)) + ".");
        }
        int tail = vertices.end(row.name(Column.FROM), path);
        int head = vertices.end(row.name(Column.TO), path);
        allowance.take(ways.arcsARow(), path);
        from.add(tail);
        to.add(head);
        costs.add(cost);
    }

    /** Ask once. {@code numbers} gives the vertex at each place of the table. */
    Arcs arcs(int[] numbers) {
        return new Arcs(
                from.build().map(place -> numbers[place]).toArray(),
                to.build().map(place -> numbers[place]).toArray(),
                costs.build().toArray());
    }
}
