package frontier.catalog.domains.graph.files;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads a file's rows in whichever format it has. */
final class Rows {
    /** Headings, or a problem line, are looked for in so many lines. */
    private static final int OPENING_LINES = 30;

    private Rows() {}

    /** Throws {@link BadFileException} with all that is wrong, once the handler has had the good rows. */
    static void read(TextFile file, Contents contents, RowHandler handler) {
        Problems problems = new Problems(file.path());
        problems.gather(() -> {
            List<String> opening = opening(file);
            if (DimacsFile.isOne(file.path(), opening)) {
                new DimacsFile(file.path(), contents, handler, problems).read(file);
            } else {
                new CsvFile(file, opening, contents).read(handler, problems);
            }
        });
    }

    private static List<String> opening(TextFile file) {
        List<String> opening = new ArrayList<>();
        try (TextFile.Source source = file.open();
                BufferedReader lines = new BufferedReader(source)) {
            for (String text; opening.size() < OPENING_LINES && (text = lines.readLine()) != null; ) {
                source.beginRow();
                opening.add(text);
            }
        } catch (IOException e) {
            throw file.explain(e, opening.size() + 1);
        }
        return opening;
    }
}
