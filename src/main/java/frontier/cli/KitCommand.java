package frontier.cli;

import frontier.catalog.BuiltIn;
import frontier.engine.kit.Kit;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.reader.SetReader;
import frontier.engine.reference.ReferenceSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "kit", description = "Write a problem set's starter kit, as students download it.")
final class KitCommand extends Subcommand {
    @Parameters(paramLabel = "SET", description = "A problem set's folder or zip.")
    Path setPath;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write the zip. Default: SET-kit.zip, here.")
    @Nullable
    Path output;

    @Override
    public Integer call() {
        SetFiles files = SetFiles.read(setPath);
        ProblemSet set = SetReader.read(BuiltIn.CATALOG, files, SetReader.LOCAL_SEED);
        String name = String.valueOf(setPath.toAbsolutePath().normalize().getFileName())
                .replaceFirst("\\.(zip|yaml)$", "");
        Path file = output == null ? Path.of(name + "-kit.zip") : output;
        try {
            Files.write(file, Kit.pack(BuiltIn.CATALOG, name, files, set, new ReferenceSolver(BuiltIn.CATALOG)));
        } catch (IOException e) {
            throw new CommandException(file + " could not be written. Does its folder exist, and may you write there?");
        }
        out().println("Wrote " + file);
        return 0;
    }
}
