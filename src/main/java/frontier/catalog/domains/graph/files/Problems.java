package frontier.catalog.domains.graph.files;

import frontier.common.BadFileException;
import frontier.common.Mistakes;
import java.util.ArrayList;
import java.util.List;

/** The mistakes in one file. Reading goes on past a bad row, so that its author hears of many at once. */
final class Problems {
    private final String path;
    private final List<String> found = new ArrayList<>();

    Problems(String path) {
        this.path = path;
    }

    /** Notes the cause if a row is bad. Throws {@link BadFileException} once there are too many to tell. */
    void attempt(int line, Runnable reading) {
        try {
            reading.run();
        } catch (BadRowException e) {
            if (found.size() == Mistakes.MOST_BAD_LINES) {
                throw new BadFileException(
                        path, line, "after " + found.size() + " bad lines, the file is not checked from here on.");
            }
            found.add(path + ", line " + line + ": " + e.getMessage());
        }
    }

    /** Reads the file, and then throws {@link BadFileException} with all that was wrong. */
    void gather(Runnable reading) {
        try {
            reading.run();
        } catch (BadFileException e) {
            found.addAll(e.problems());
        }
        if (!found.isEmpty()) {
            throw new BadFileException(found);
        }
    }
}
