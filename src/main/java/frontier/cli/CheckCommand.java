package frontier.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import frontier.common.Futures;
import frontier.engine.extension.Catalog;
import frontier.engine.intake.Upload;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.ReportText;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.reader.SetReader;
import frontier.engine.reference.ReferenceSolver;
import frontier.engine.verify.SetWarnings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Judge a submission on a problem set, hidden instances included.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {"0:every task was accepted", "1:some task was not", "2:it could not be judged"})
final class CheckCommand extends Judging {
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

    @Override
    int run(SetFiles files, Tools tools) throws IOException {
        Upload upload = Upload.read(submission);
        tools.intake().expect(upload);
        Catalog catalog = tools.catalog();
        ProblemSet whole = SetReader.read(catalog, files, SetReader.LOCAL_SEED);
        ProblemSet set = taskId == null ? whole : whole.only(List.of(taskId));

        ReferenceSolver references = new ReferenceSolver(catalog);
        // These searches are needed for the references too, and can run while the sources compile.
        CompletableFuture<Void> warned = Futures.aside(
                "set-warnings",
                () -> SetWarnings.of(set, references.searches())
                        .forEach(warning -> err().println("Warning: " + ReportText.safe(warning))));
        Report report = tools.judge()
                .grade(
                        set,
                        task -> {
                            Futures.join(warned);
                            return references.of(task);
                        },
                        upload);
        Futures.join(warned);
        if (json) {
            out().println(new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(report));
        } else {
            ReportText.print(report, catalog.referenceTitles(), out());
        }
        return report.allAccepted() ? 0 : 1;
    }
}
