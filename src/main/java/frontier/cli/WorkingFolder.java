package frontier.cli;

import java.nio.file.Path;

/**
 * A JVM that starts in a folder that it may not enter, as under {@code sudo -u}, is left in its own folder of
 * performance counters. The next JVM deletes the files that it finds there.
 */
final class WorkingFolder {
    private WorkingFolder() {}

    /** Refuses a relative path that would lead into that folder. */
    static void requireFor(Path path) {
        String here = String.valueOf(Path.of("").toAbsolutePath().getFileName());
        if (!path.isAbsolute() && here.startsWith("hsperfdata_")) {
            throw new CommandException("This user may not enter the current folder, so " + path
                    + " cannot be there. Give a full path, or run this from another folder.");
        }
    }
}
