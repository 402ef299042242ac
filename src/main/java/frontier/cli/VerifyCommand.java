package frontier.cli;

import frontier.catalog.BuiltIn;
import frontier.common.Decimals;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.judge.report.ReportText;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.reader.SetReader;
import frontier.engine.verify.Verifier;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "verify",
        description = "Check a problem set against the references and its own solutions.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {"0:the set is sound", "1:it has problems", "2:it could not be read or judged"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class VerifyCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    Judging judging;

    @Override
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other way to tell a terminal.
    public Integer call() {
        SetFiles files = SetFiles.read(judging.setPath);
        ProblemSet set = SetReader.read(BuiltIn.CATALOG, files, SetReader.LOCAL_SEED);
        ProgressBar progress = new ProgressBar(spec.commandLine().getErr(), System.console() != null);
        Verifier.Verification result;
        try {
            result = judging.withJudge(judge -> Verifier.verify(BuiltIn.CATALOG, files, set, judge, progress));
        } finally {
            progress.clear();
        }
        PrintWriter out = spec.commandLine().getOut();
        set.codeTasks().forEach(task -> printReferences(task, result.references(), out));
        result.reports().forEach((name, report) -> {
            out.println("Solution " + ReportText.safe(name));
            report.tasks().forEach(task -> out.println("  " + ReportText.heading(task)));
        });
        out.println();
        result.notes().forEach(note -> out.println("Note: " + note));
        result.problems().forEach(problem -> out.println("Problem: " + ReportText.safe(problem)));
        out.println(result.problems().isEmpty() ? "The set is sound." : "The set is not ready.");
        return result.problems().isEmpty() ? 0 : 1;
    }

    private static void printReferences(Task task, ReferenceTable table, PrintWriter out) {
        List<ReferenceResult> references = table.of(task);
        Map<String, List<Long>> columns = table.allCounts(task);
        out.println("Task " + task.id());
        printRow("instance", "optimal", columns, (name, counts) -> name, out);
        for (int i = 0; i < references.size(); i++) {
            int row = i;
            Instance instance = task.instances().get(i);
            Double cost = references.get(i).optimalCost();
            printRow(
                    ReportText.safe(instance.name()) + (instance.hidden() ? " (hidden)" : ""),
                    cost == null ? "-" : Decimals.show(cost),
                    columns,
                    (name, counts) -> counts.get(row) < 0 ? "-" : Decimals.count(counts.get(row)),
                    out);
        }
        if (!columns.isEmpty()) {
            printRow(
                    "total",
                    "",
                    columns,
                    (name, counts) -> counts.contains(-1L)
                            ? "-"
                            : Decimals.count(counts.stream().reduce(0L, Long::sum)),
                    out);
        }
        out.println();
    }

    private static void printRow(
            String label,
            String cost,
            Map<String, List<Long>> columns,
            BiFunction<String, List<Long>, String> cell,
            PrintWriter out) {
        out.printf("  %-30s %12s", label, cost);
        columns.forEach((name, counts) ->
                out.print(StringUtils.leftPad(cell.apply(name, counts), Math.max(11, name.length() + 2))));
        out.println();
    }
}
