package frontier.catalog.domains.graph.files;

import java.util.List;
import java.util.stream.Collectors;

/** What a file lists, and how each format writes that. */
enum Contents {
    ARCS("arcs", "p sp VERTICES ARCS", "a FROM TO COST", Column.FROM, Column.TO, Column.COST),
    POINTS("coordinates", "p aux sp co VERTICES", "v ID X Y", Column.ID, Column.X, Column.Y),
    CASES("cases", "p aux sp p2p CASES", "q START GOAL", Column.START, Column.GOAL, Column.OPTIMUM);

    private final String noun;
    private final String problemLine;
    private final String row;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Column> columns;

    Contents(String noun, String problemLine, String row, Column... columns) {
        this.noun = noun;
        this.problemLine = problemLine;
        this.row = row;
        this.columns = List.of(columns);
    }

    String noun() {
        return noun;
    }

    /** In DIMACS. The words in capitals stand for numbers, and the last of them counts the rows. */
    String problemLine() {
        return problemLine;
    }

    /** In DIMACS. */
    String row() {
        return row;
    }

    List<Column> columns() {
        return columns;
    }

    /** The first line of a plain CSV file. */
    String headings() {
        return columns.stream().map(Column::heading).collect(Collectors.joining(","));
    }
}
