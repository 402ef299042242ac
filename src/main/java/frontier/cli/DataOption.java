package frontier.cli;

import java.nio.file.Path;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The option that every command with a data folder takes. */
final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            showDefaultValue = Visibility.ALWAYS,
            description = "The folder that holds all state.")
    Path folder = Path.of("frontier-data");
}
