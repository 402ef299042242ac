package frontier.cli;

import frontier.catalog.BuiltIn;
import frontier.engine.extension.Catalog;
import frontier.engine.host.DomainHosts;
import frontier.engine.intake.Intake;
import frontier.engine.judge.Judge;
import frontier.engine.problemset.SetFiles;
import frontier.engine.process.ChildJvms;
import frontier.engine.process.Confinement;
import frontier.engine.process.Pool;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that runs code on a set. */
abstract class Judging extends Subcommand {
    @Parameters(index = "0", paramLabel = "SET", description = "A problem set's folder or zip.")
    Path setPath;

    @Option(names = "--trusted", description = "Run without the lock, on any system. For your own code only.")
    boolean trusted;

    /** What a command can read and run a set with. */
    record Tools(Catalog catalog, Intake intake, Judge judge) {}

    /** Does the command's work, and gives its exit status. */
    abstract int run(SetFiles files, Tools tools) throws IOException;

    /** How many JVMs to start at once, in case they are needed. */
    int spares(SetFiles files) {
        return Pool.SPARES_FOR_ONE_UPLOAD;
    }

    @Override
    public final Integer call() throws IOException {
        SetFiles files = SetFiles.read(setPath);
        try (ChildJvms jvms = ChildJvms.temporary();
                Pool pool = new Pool(jvms, trusted ? Confinement.TRUSTED : Confinement.LOCKED, spares(files))) {
            Intake intake = new Intake(jvms);
            try (DomainHosts hosts = new DomainHosts(intake, pool)) {
                return run(files, new Tools(BuiltIn.with(hosts), intake, new Judge(intake, pool)));
            }
        }
    }
}
