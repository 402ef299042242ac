package frontier.web.trace;

import frontier.catalog.tasks.trace.DrawnGraph;
import frontier.catalog.tasks.trace.Worksheet;
import frontier.teaching.trace.Transcript;
import java.util.List;

/** A worksheet's graph in the units of its picture, and in words. A label that the search has no use for is empty. */
public record Drawing(List<Node> nodes, List<Line> lines, List<String> inWords) {
    private static final int MARGIN = 30;
    private static final int COLUMN_WIDTH = 140;
    private static final int ROW_HEIGHT = 100;

    /** {@code list} is "open", "closed" or empty. */
    public record Node(String name, int x, int y, String estimate, boolean goal, String list) {}

    public record Line(Node one, Node other, String cost) {
        public int x() {
            return (one.x + other.x) / 2;
        }

        public int y() {
            return (one.y + other.y) / 2;
        }
    }

    static Drawing of(Worksheet sheet, OwnLists lists) {
        DrawnGraph graph = sheet.graph();
        List<Node> nodes = graph.states().stream()
                .map(state -> new Node(
                        state.name(),
                        MARGIN + COLUMN_WIDTH * state.column(),
                        MARGIN + ROW_HEIGHT * state.row(),
                        sheet.question().usesEstimates() ? "h=" + state.h() : "",
                        state.equals(graph.goal()),
                        lists.isOpen(state.name()) ? "open" : lists.closed().contains(state.name()) ? "closed" : ""))
                .toList();
        List<Line> lines = graph.edges().stream()
                .map(edge -> new Line(
                        nodes.get(edge.one()),
                        nodes.get(edge.other()),
                        sheet.question().usesCosts() ? Integer.toString(edge.cost()) : ""))
                .toList();
        return new Drawing(nodes, lines, Transcript.graph(sheet));
    }
}
