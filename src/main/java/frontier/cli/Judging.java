package frontier.cli;

import frontier.engine.intake.Intake;
import frontier.engine.judge.Judge;
import frontier.engine.process.ChildJvms;
import frontier.engine.process.Confinement;
import frontier.engine.process.Pool;
import java.nio.file.Path;
import java.util.function.Function;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that run code on a set have in common. */
final class Judging {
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
