package frontier.cli;

import frontier.engine.problemset.SetFiles;
import frontier.engine.process.ChildJvms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Write a problem set to start from: a small one with a domain of its own, or a bundled one.")
final class NewCommand extends Subcommand {
    private static final String TEMPLATE = "new-set.zip";

    @Parameters(paramLabel = "SET", description = "The folder to make. It must be new, or empty.")
    Path folder;

    @Option(
            names = "--from",
            paramLabel = "NAME",
            description = "Copy this bundled set, such as pathfinding, with its solutions.")
    @Nullable
    String from;

    @Override
    public Integer call() {
        if (from == null) {
            write(SetFiles.unzip(TEMPLATE, ChildJvms.embedded(TEMPLATE)));
            out().println("Wrote a set about sorting pancakes to " + folder + ". To make it yours:");
            out().println("  1. Put your problem in place of domain/Pancakes.java, and your instances in set.yaml.");
            out().println("  2. Run the command verify on " + folder + " until it says that the set is sound.");
            out().println("  3. Zip the folder, and upload it to a course as a new assignment.");
            out().println("The manual's page \"Your own domain\" (docs/domains.md) explains each step.");
        } else {
            write(bundled(from));
            out().println("Wrote the set " + from + " to " + folder + ". Its solutions, which are public, are in "
                    + folder.resolve("solutions") + ".");
        }
        return 0;
    }

    private static SetFiles bundled(String name) {
        Map<String, SetFiles> sets = SetFiles.bundled();
        SetFiles set = sets.get(name);
        if (set == null) {
            throw new CommandException(
                    "No bundled set is named " + name + ". Choose one of " + String.join(", ", sets.keySet()) + ".");
        }
        return set;
    }

    private void write(SetFiles set) {
        try {
            if (Files.exists(folder) && !(Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder))) {
                throw new CommandException(folder + " is already there. Name a new folder, or an empty one.");
            }
            for (Map.Entry<String, byte[]> file : set.byPath().entrySet()) {
                Path path = folder.resolve(file.getKey());
                PathUtils.createParentDirectories(path);
                Files.write(path, file.getValue());
            }
        } catch (IOException e) {
            throw new CommandException(folder + " could not be written. May you write there?", e);
        }
    }
}
