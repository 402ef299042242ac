package frontier.catalog.domains.graph.files;

import static frontier.common.BadFileException.quote;

import frontier.common.BadFileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A CSV file's line of headings.
 *
 * @param line its number, from 1
 * @param cells without any blank ones at the end
 */
record CsvHeader(String path, int line, char delimiter, List<String> cells) {
    private static final int MOST_CHARACTERS = 10_000;

    /** The first of a file's opening lines that heads two of the columns, split at whichever mark heads the most. */
    static CsvHeader find(String path, List<String> opening, Contents contents) {
        for (int index = 0; index < opening.size(); index++) {
            int line = index + 1;
            String text = opening.get(index);
            Optional<CsvHeader> found = Stream.of(',', ';', '\t', '|', ' ')
                    .map(delimiter -> new CsvHeader(path, line, delimiter, split(text, delimiter)))
                    .filter(header -> header.columnsHeaded(contents) >= 2 && !header.isTitle(opening))
                    .max(Comparator.comparingLong(header -> header.columnsHeaded(contents)));
            if (found.isPresent()) {
                found.get().requireNoRowAbove(opening);
                return found.get();
            }
        }
        throw new BadFileException(
                path,
                1,
                opening.stream().allMatch(String::isBlank)
                        ? "this file is empty."
                        : "a file of " + contents.noun() + " begins with headings such as " + contents.headings()
                                + ", or in DIMACS with \"" + contents.problemLine() + "\". This one has neither.");
    }

    static CSVFormat format(char delimiter) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }

    /** Where spaces part the values, several count as one. */
    static List<String> cells(CSVRecord record, char delimiter) {
        List<String> cells = new ArrayList<>(record.size());
        for (String cell : record.values()) {
            if (delimiter != ' ' || !cell.isEmpty()) {
                cells.add(Names.tidy(cell));
            }
        }
        return cells;
    }

    /** How many cells there are up to the last that is not empty. */
    static int filled(List<String> cells) {
        int count = cells.size();
        while (count > 0 && cells.get(count - 1).isEmpty()) {
            count--;
        }
        return count;
    }

    private static List<String> split(String text, char delimiter) {
        // NumPy writes its headings as a comment.
        String bare = text.length() > MOST_CHARACTERS ? "" : text.replaceFirst("^# ", "");
        try (CSVParser parser = CSVParser.parse(bare, format(delimiter))) {
            List<String> cells = parser.stream()
                    .findFirst()
                    .map(row -> cells(row, delimiter))
                    .orElse(List.of());
            return cells.subList(0, filled(cells));
        } catch (IOException | UncheckedIOException splitElsewhere) {
            return List.of();
        }
    }

    private long columnsHeaded(Contents contents) {
        return contents.columns().stream()
                .filter(column -> cells.stream().anyMatch(column::fits))
                .count();
    }

    /** "Roads from Arad to Sibiu" has two headings among its words, but the next line has other columns. */
    private boolean isTitle(List<String> opening) {
        return delimiter == ' '
                && opening.stream()
                        .skip(line)
                        .filter(text -> !text.isBlank())
                        .limit(1)
                        .anyMatch(text -> split(text, ' ').size() != cells.size() || text.contains(","));
    }

    /** Sorting a sheet can move its headings down. The rows above them must not pass for a title. */
    private void requireNoRowAbove(List<String> opening) {
        for (int above = 1; above < line; above++) {
            String text = opening.get(above - 1);
            List<String> row = split(text, delimiter);
            if (row.size() == cells.size() && !row.contains("") && !text.startsWith("#")) {
                throw new BadFileException(
                        path,
                        above,
                        "this looks like a row, but the headings are on line " + line + ". Put them first.");
            }
        }
    }

    /** Where each of the columns is. An optional last one is left out if the file does not have it. */
    List<Integer> places(Contents contents) {
        List<Integer> places = new ArrayList<>();
        for (Column column : contents.columns()) {
            Optional<Integer> place = placeOf(column);
            if (place.isEmpty() && !mayLack(column, places)) {
                throw new BadFileException(
                        path,
                        line,
                        "no column is headed \"" + column.heading() + "\". The headings are "
                                + cells.stream()
                                        .limit(20)
                                        .map(BadFileException::quote)
                                        .collect(Collectors.joining(", "))
                                + ". Rename the one that is meant, or add it.");
            }
            place.ifPresent(places::add);
        }
        return places;
    }

    /** Arcs have no costs only if there is no other column that could be them. */
    private boolean mayLack(Column column, List<Integer> places) {
        return column == Column.OPTIMUM
                || (column == Column.COST && others(places).isEmpty());
    }

    /** The headings of the columns that are not read, less an index. */
    List<String> others(List<Integer> places) {
        return IntStream.range(hasIndex() ? 1 : 0, cells.size())
                .filter(place -> !places.contains(place))
                .mapToObj(cells::get)
                .toList();
    }

    /** Whether the first column is the one that pandas and R add. */
    private boolean hasIndex() {
        return Column.key(cells.get(0)).matches("|unnamed0|index");
    }

    private Optional<Integer> placeOf(Column column) {
        List<Integer> fitting = IntStream.range(0, cells.size())
                .filter(place -> column.fits(cells.get(place)))
                .boxed()
                .toList();
        List<Integer> own = fitting.stream()
                .filter(place -> Column.key(cells.get(place)).equals(column.heading()))
                .toList();
        List<Integer> best = own.isEmpty() ? fitting : own;
        if (best.size() > 1) {
            throw new BadFileException(
                    path,
                    line,
                    "the columns " + quote(cells.get(best.get(0))) + " and " + quote(cells.get(best.get(1)))
                            + " could each be \"" + column.heading() + "\". Give that heading to just one.");
        }
        return best.isEmpty() && column == Column.ID && hasIndex()
                ? Optional.of(0)
                : best.stream().findFirst();
    }
}
