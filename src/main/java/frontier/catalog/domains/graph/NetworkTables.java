package frontier.catalog.domains.graph;

import frontier.api.Point;
import frontier.domains.graph.Arcs;
import frontier.domains.graph.Network;
import frontier.domains.graph.VertexNames;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;

/** Writes a network as the two CSV files that a kit has of it. */
final class NetworkTables {
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

    private NetworkTables() {}

    static String arcs(Network network) {
        Arcs arcs = network.arcs();
        VertexNames names = network.names();
        return table(
                "from,to,cost",
                arcs.size(),
                arc -> List.of(names.name(arcs.from()[arc]), names.name(arcs.to()[arc]), exact(arcs.cost()[arc])));
    }

    /** The column "number" is what a heuristic knows each vertex by. */
    static String vertices(Network network) {
        return table("number,id,x,y", network.size(), vertex -> {
            Point point = network.point(vertex);
            return List.of(Integer.toString(vertex), network.names().name(vertex), exact(point.x()), exact(point.y()));
        });
    }

    private static String table(String headings, int rows, IntFunction<List<String>> row) {
        StringBuilder text = new StringBuilder(headings).append('\n');
        Uncheck.run(() -> {
            for (int i = 0; i < rows; i++) {
                FORMAT.printRecord(text, row.apply(i).toArray());
            }
        });
        return text.toString();
    }

    private static String exact(double number) {
        return number == Math.rint(number)
                ? Long.toString((long) number)
                : BigDecimal.valueOf(number).toPlainString();
    }
}
