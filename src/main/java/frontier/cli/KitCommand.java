package frontier.cli;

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

@Command(name = "kit", description = "Write a problem set's starter kit, as students download it.")
final class KitCommand extends Judging {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write the zip. Default: SET-kit.zip, here.")
    @Nullable
    Path output;

    @Override
    int spares(SetFiles files) {
        return 0;
    }

    @Override
    int run(SetFiles files, Tools tools) {

        ProblemSet set = SetReader.read(tools.catalog(), files, SetReader.LOCAL_SEED);
        String name = String.valueOf(setPath.toAbsolutePath().normalize().getFileName())
                .replaceFirst("\\.(zip|yaml)$", "");
        Path file = output == null ? Path.of(name + "-kit.zip") : output;
        try {
            Files.write(file, Kit.pack(tools.catalog(), name, files, set, new ReferenceSolver(tools.catalog())));
        } catch (IOException e) {
            throw new CommandException(
                    file + " could not be written. Does its folder exist, and may you write there?", e);
        }
        out().println("Wrote " + file);
        return 0;
    }
}
