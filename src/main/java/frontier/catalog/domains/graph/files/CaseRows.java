package frontier.catalog.domains.graph.files;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes in a file of cases. */
final class CaseRows implements RowHandler {
    /** As many as a set may have instances. */
    private static final int MOST_CASES = 50_000;

    private final String path;
    private final Function<String, OptionalInt> vertices;
    private final List<Case> cases = new ArrayList<>();

    /** {@code vertices} finds a vertex by its name. */
    CaseRows(String path, Function<String, OptionalInt> vertices) {
        this.path = path;
        this.vertices = vertices;
    }

    /** Reads "START,GOAL" or "START,GOAL,COST". Where there is no comma, spaces part the values. */
    static Case readOne(String origin, String text, Function<String, OptionalInt> vertices) {
        List<String> values = Arrays.stream(text.split(text.contains(",") ? "," : "\\s+", -1))
                .map(Names::tidy)
                .toList();
        if (values.size() != 2 && values.size() != 3) {
            throw new BadFileException(
                    origin,
                    "a case is \"START,GOAL\" or \"START,GOAL,COST\", in quotation marks, not "
                            + BadFileException.quote(text) + ".");
        }
        try {
            return new CaseRows(origin, vertices)
                    .read(new Row(0, Contents.CASES, values, Numerals.withPoints()), origin);
        } catch (BadRowException e) {
            throw new BadFileException(origin, String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void add(Row row) {
        if (cases.size() == MOST_CASES) {
            throw new BadFileException(path, "a file may have at most " + Decimals.count(MOST_CASES) + " cases.");
        }
        cases.add(read(row, path + ", line " + row.line()));
    }

    private Case read(Row row, String origin) {
        return new Case(vertex(row, Column.START), vertex(row, Column.GOAL), origin, listedCost(row));
    }

    private int vertex(Row row, Column end) {
        String name = row.name(end);
        return vertices.apply(name)
                .orElseThrow(() -> new BadRowException(
                        "the " + end.heading() + " " + BadFileException.quote(name) + " is no vertex of the graph."));
    }

    private static @Nullable Double listedCost(Row row) {
        if (row.isEmpty(Column.OPTIMUM)) {
            return null;
        }
        return row.text(Column.OPTIMUM).matches("(?i)inf(inity)?") ? -1 : row.number(Column.OPTIMUM);
    }

    List<Case> cases() {
        if (cases.isEmpty()) {
            throw new BadFileException(path, 1, "there are no cases in this file.");
        }
        return cases;
    }
}
