package frontier.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import frontier.child.ChildJvms;
import frontier.intake.Intake;
import frontier.intake.Upload;
import frontier.judge.Judge;
import frontier.judge.References;
import frontier.judge.report.Report;
import frontier.pool.Confinement;
import frontier.pool.Pool;
import frontier.problemset.ProblemSet;
import frontier.problemset.SetFiles;
import frontier.problemset.SetReader;
import frontier.problemset.Task;
import frontier.verify.SetWarnings;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Judge a submission on a problem set, hidden instances included.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {"0:every task was accepted", "1:some task was not", "2:it could not be judged"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "SET", description = "A problem set's folder or zip.")
    Path setPath;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "SUBMISSION",
            description = "A jar, zip or folder, or one or more .java files.")
    List<Path> submission;

    @Option(names = "--task", paramLabel = "ID", description = "Judge only this task.")
    @Nullable
    String taskId;

    @Option(names = "--json", description = "Print the report as JSON.")
    boolean json;

    @Option(names = "--trusted", description = "Run without the lock, on any system. For your own code only.")
    boolean trusted;

    @Override
    public Integer call() throws IOException {
        ProblemSet set = selected(SetReader.read(SetFiles.read(setPath), SetReader.LOCAL_SEED));
        Upload upload = Upload.read(submission);
        Report report;
        try (ChildJvms jvms = ChildJvms.temporary();
                Pool pool = new Pool(jvms, trusted ? Confinement.TRUSTED : Confinement.LOCKED, 1)) {
            References references = new References();
            SetWarnings.of(set, references)
                    .forEach(warning -> spec.commandLine().getErr().println("Warning: " + Terminal.safe(warning)));
            report = new Judge(new Intake(jvms), pool).grade(set, references, upload);
        }
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(report));
        } else {
            Terminal.print(report, out);
        }
        return report.allAccepted() ? 0 : 1;
    }

    private ProblemSet selected(ProblemSet set) {
        String id = taskId;
        if (id == null) {
            return set;
        }
        return set.only(id)
                .orElseThrow(() -> new CommandException("The set has no task \"" + id + "\". Its tasks are "
                        + set.tasks().stream().map(Task::id).collect(Collectors.joining(", ")) + "."));
    }
}
