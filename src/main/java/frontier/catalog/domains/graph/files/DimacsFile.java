package frontier.catalog.domains.graph.files;

import static frontier.common.BadFileException.quote;
import static frontier.common.Decimals.count;

import frontier.common.BadFileException;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads the formats of the 9th DIMACS challenge: comments, one problem line, and as many rows as that says. */
final class DimacsFile {
    private static final Pattern NAME = Pattern.compile("(?i).*\\.(gr|co|p2p)(\\.gz)?");
    private static final Pattern PROBLEM_LINE = Pattern.compile("(?i)\\s*p\\s+(sp|aux)\\s.*");
    private static final String SPACES = " \t\u00a0";

    private final String path;
    private final Contents contents;
    private final RowHandler handler;
    private final Problems problems;
    private final String[] rowForm;
    private final Numerals numerals = Numerals.withPoints();
    private int problemLine;
    private long declared;
    private long rows;

    DimacsFile(String path, Contents contents, RowHandler handler, Problems problems) {
        this.path = path;
        this.contents = contents;
        this.handler = handler;
        this.problems = problems;
        rowForm = StringUtils.split(contents.row());
    }

    /** Whether a file with this path and these first lines is in the format. */
    static boolean isOne(String path, List<String> opening) {
        return NAME.matcher(path).matches() || opening.stream().anyMatch(PROBLEM_LINE.asMatchPredicate());
    }

    void read(TextFile file) {
        int line = 1;
        try (TextFile.Source source = file.open();
                BufferedReader lines = new BufferedReader(source)) {
            for (String text = lines.readLine(); text != null; line++, text = lines.readLine()) {
                source.beginRow();
                readLine(line, text);
            }
        } catch (IOException e) {
            throw file.explain(e, line);
        }
        if (problemLine == 0) {
            throw new BadFileException(path, 1, "there is no line \"" + contents.problemLine() + "\".");
        }
        if (rows != declared) {
            throw new BadFileException(
                    path,
                    problemLine,
                    "this line promises " + count(declared) + " " + contents.noun() + ", but the file has "
                            + count(rows) + "." + (rows < declared ? " Is it cut short?" : ""));
        }
    }

    private void readLine(int line, String text) {
        String[] words = text.isEmpty() ? new String[0] : StringUtils.split(text, SPACES);
        if (words.length == 0 || words[0].equalsIgnoreCase("c") || words[0].startsWith("#")) {
            return;
        }
        if (problemLine == 0) {
            readProblem(line, words);
        } else {
            problems.attempt(line, () -> readRow(line, words));
        }
    }

    private void readProblem(int line, String[] words) {
        String text = String.join(" ", words);
        if (!matches(contents, text)) {
            String other = Arrays.stream(Contents.values())
                    .filter(one -> matches(one, text))
                    .map(one -> " That begins a file of " + one.noun() + ".")
                    .findFirst()
                    .orElse("");
            throw new BadFileException(
                    path, line, "expected \"" + contents.problemLine() + "\", not " + quote(text) + "." + other);
        }
        List<Long> counts = Arrays.stream(words)
                .filter(StringUtils::isNumeric)
                .map(Long::valueOf)
                .toList();
        problemLine = line;
        declared = counts.get(counts.size() - 1);
        handler.declare(line, counts);
    }

    private static boolean matches(Contents contents, String text) {
        return text.toLowerCase(Locale.ROOT).matches(contents.problemLine().replaceAll("[A-Z]+", "[0-9]{1,15}"));
    }

    private void readRow(int line, String[] words) {
        boolean isRow = words[0].equalsIgnoreCase(rowForm[0]);
        rows += isRow ? 1 : 0;
        if (!isRow || words.length != rowForm.length) {
            throw new BadRowException(
                    "expected \"" + contents.row() + "\", not " + quote(String.join(" ", words)) + ".");
        }
        handler.add(new Row(line, contents, Arrays.asList(words).subList(1, words.length), numerals));
    }
}
