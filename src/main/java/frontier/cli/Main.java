package frontier.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.common.BadFileException;
import frontier.common.RefusedException;
import frontier.engine.judge.report.ReportText;
import frontier.engine.process.JudgeFault;
import frontier.engine.process.Relaunch;
import frontier.platform.database.Database;
import frontier.platform.database.DiskSpace;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code frontier} command. */
@Command(
        name = "frontier",
        description = "An online judge for AI search assignments.",
        subcommands = {
            ServeCommand.class,
            NewCommand.class,
            CheckCommand.class,
            VerifyCommand.class,
            KitCommand.class,
            DoctorCommand.class,
            WorkerCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ResetPasswordCommand.class
        })
public final class Main {
    /** The exit status when a command could not do its work at all. */
    static final int FAILED = 2;

    /** The commands that search for a few seconds, and end. */
    private static final Set<String> SEARCHING = Set.of("check", "verify", "kit");

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) throws IOException {
        if (args.length > 1 && SEARCHING.contains(args[0])) {
            Relaunch.unlessTuned(Main.class, args);
        }
        try {
            System.exit(run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
        } catch (OutOfMemoryError e) {
            System.err.println(
                    "Frontier ran out of memory. Give it more, as in java -Xmx2g -jar frontier.jar or JAVA_OPTS=-Xmx2g ./frontier, or make the set smaller.");
            System.exit(FAILED);
        }
    }

    /** Runs a command and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((e, command, parsed) -> {
                    explain(e).map(ReportText::safe).ifPresentOrElse(err::println, () -> e.printStackTrace(err));
                    return FAILED;
                })
                .execute(args);
    }

    /** What to tell of a failure, or nothing if it is a bug. */
    private static Optional<String> explain(Exception failure) {
        if (DiskSpace.isCauseOf(failure)) {
            return Optional.of("The disk is full. Free some room on it, and run this again.");
        }
        boolean expected = failure instanceof BadFileException
                || failure instanceof JudgeFault
                || failure instanceof RefusedException
                || failure instanceof CommandException;
        return expected
                ? Optional.of(String.valueOf(failure.getMessage()))
                : Database.deniedIn(failure)
                        .map(words -> "PostgreSQL refused (" + words
                                + "). Make the user in the settings the owner of the database and of its tables.");
    }
}
