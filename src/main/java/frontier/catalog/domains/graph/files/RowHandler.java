package frontier.catalog.domains.graph.files;

import java.util.List;

/** Takes in a file as it is read. */
@FunctionalInterface
interface RowHandler {
    /** May throw {@link BadRowException}. */
    void add(Row row);

    /** Hears, before any row, the numbers of a DIMACS file's problem line. */
    default void declare(int line, List<Long> counts) {}

    /** Hears, before any row, the headings of a CSV file's columns that are not read. */
    default void ignore(int line, List<String> headings) {}
}
