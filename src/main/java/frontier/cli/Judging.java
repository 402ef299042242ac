package frontier.cli;

import frontier.catalog.BuiltIn;
import frontier.engine.extension.Catalog;
import frontier.engine.intake.Intake;
import frontier.engine.judge.Judge;
import frontier.engine.process.ChildJvms;
import frontier.engine.process.Confinement;
import frontier.engine.process.Pool;
import java.nio.file.Path;
import java.util.function.Function;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that runs code on a set. */
abstract class Judging extends Subcommand {
    final Catalog catalog = BuiltIn.CATALOG;

    @Parameters(index = "0", paramLabel = "SET", description = "A problem set's folder or zip.")
    Path setPath;

    @Option(names = "--trusted", description = "Run without the lock, on any system. For your own code only.")
    boolean trusted;

    <T> T withJudge(Function<Judge, T> work) {
        try (ChildJvms jvms = ChildJvms.temporary();
                Pool pool = new Pool(jvms, trusted ? Confinement.TRUSTED : Confinement.LOCKED, 1)) {
            return work.apply(new Judge(new Intake(jvms), pool));
        }
    }
}
