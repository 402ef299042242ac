package frontier.catalog.domains.graph.files;

import static java.util.Objects.requireNonNull;

import frontier.common.BadFileException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads the rows under a CSV file's headings. */
final class CsvFile {
    private final TextFile file;
    private final Contents contents;
    private final CsvHeader header;
    private final List<Integer> places;
    private final Numerals numerals;

    /** How many cells the first row has, with any empty ones at its end. */
    private int width;

    CsvFile(TextFile file, List<String> opening, Contents contents) {
        this.file = file;
        this.contents = contents;
        header = CsvHeader.find(file.path(), opening, contents);
        places = header.places(contents);
        numerals =
                new Numerals(header.delimiter() == ';' ? Numerals.Mark.COMMA : Numerals.Mark.POINT, this::eachNumber);
    }

    void read(RowHandler handler, Problems problems) {
        handler.ignore(header.line(), header.others(places));
        eachRow((cells, line) -> problems.attempt(line, () -> handler.add(row(cells, line))));
        if (width == 0) {
            throw new BadFileException(
                    file.path(), header.line(), "there are no " + contents.noun() + " under these headings.");
        }
    }

    /** A value too many or too few would put the later ones in other columns. */
    private Row row(List<String> cells, int line) {
        int headings = header.cells().size();
        width = width == 0 ? cells.size() : width;
        boolean tooMany = CsvHeader.filled(cells) > headings || cells.size() > Math.max(width, headings);
        if (tooMany || cells.size() < headings) {
            throw new BadRowException("this row has " + cells.size() + (cells.size() == 1 ? " value" : " values")
                    + ", but there are " + headings + " headings."
                    + (tooMany ? " Put a value that holds \"" + header.delimiter() + "\" in quotation marks." : ""));
        }
        List<String> values = new ArrayList<>(places.size());
        places.forEach(place -> values.add(cells.get(place)));
        return new Row(line, contents, values, numerals);
    }

    private void eachNumber(Consumer<String> action) {
        eachRow((cells, line) -> {
            for (int i = 0; i < places.size(); i++) {
                if (contents.columns().get(i).holdsNumbers() && places.get(i) < cells.size()) {
                    action.accept(cells.get(places.get(i)));
                }
            }
        });
    }

    /** Gives each row's cells, and the line that it begins on. */
    private void eachRow(ObjIntConsumer<List<String>> action) {
        int line = header.line() + 1;
        try (TextFile.Source source = file.open();
                BufferedReader text = new BufferedReader(source)) {
            for (int skipped = 0; skipped < header.line(); skipped++) {
                source.beginRow();
                text.readLine();
            }
            CSVParser parser = CSVParser.parse(text, CsvHeader.format(header.delimiter()));
            for (CSVRecord record : parser) {
                source.beginRow();
                List<String> cells = CsvHeader.cells(record, header.delimiter());
                if (holdsData(cells)) {
                    action.accept(cells, line);
                }
                line = header.line() + 1 + (int) parser.getCurrentLineNumber();
            }
        } catch (IOException e) {
            throw file.explain(e, line);
        } catch (UncheckedIOException e) {
            throw file.explain(requireNonNull(e.getCause()), line);
        }
    }

    /** Blank rows, comments, and the headings again where two files were joined, do not. */
    private boolean holdsData(List<String> cells) {
        int filled = CsvHeader.filled(cells);
        return filled > 0
                && !(filled == 1 && cells.get(0).startsWith("#"))
                && !cells.subList(0, filled).equals(header.cells());
    }
}
