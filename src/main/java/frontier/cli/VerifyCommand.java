package frontier.cli;

import static java.util.Objects.requireNonNull;

import frontier.common.Decimals;
import frontier.engine.extension.Catalog;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.judge.report.ReportText;
import frontier.engine.problemset.Draws;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Numbered;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.Solution;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.reader.SetReader;
import frontier.engine.verify.SetCheck;
import frontier.engine.verify.Verifier;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;

@Command(
        name = "verify",
        description = "Check a problem set against the references and its own solutions.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {"0:the set is sound", "1:it has problems", "2:it could not be read or judged"})
final class VerifyCommand extends Judging {
    @Override
    int spares(SetFiles files) {
        return files.under(Solution.FOLDER).isEmpty() ? 0 : super.spares(files);
    }

    @Override
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other way to tell a terminal.
    int run(SetFiles files, Tools tools) {
        Catalog catalog = tools.catalog();

        ProblemSet set = SetCheck.read(catalog, files, new Draws(SetReader.LOCAL_SEED, true));
        ProgressBar progress = new ProgressBar(err(), System.console() != null);
        Verifier.Verification result;
        try {
            result = Verifier.verify(catalog, files, set, tools.judge(), progress);
        } finally {
            progress.clear();
        }
        set.codeTasks().forEach(task -> printReferences(task, result.references()));
        result.reports().forEach((name, report) -> {
            out().println("Solution " + ReportText.safe(name));
            report.tasks().forEach(task -> out().println("  " + ReportText.heading(task)));
        });
        out().println();
        result.notes().forEach(note -> out().println("Note: " + note));
        result.problems().forEach(problem -> out().println("Problem: " + ReportText.safe(problem)));
        out().println(result.problems().isEmpty() ? "The set is sound." : "The set is not ready.");
        return result.problems().isEmpty() ? 0 : 1;
    }

    private void printReferences(Task task, ReferenceTable table) {
        Map<String, List<Long>> columns = table.allCounts(task);
        out().println("Task " + task.id());
        printRow("instance", "optimal", columns.keySet(), name -> name);
        for (Numbered<Instance> one : Numbered.all(task.instances())) {
            Double cost = table.of(task).get(one.place()).optimalCost();
            String label = ReportText.safe(one.item().name()) + (one.item().hidden() ? " (hidden)" : "");
            UnaryOperator<String> cell =
                    name -> total(List.of(requireNonNull(columns.get(name)).get(one.place())));
            printRow(label, cost == null ? "-" : Decimals.show(cost), columns.keySet(), cell);
        }
        if (!columns.isEmpty()) {
            printRow("total", "", columns.keySet(), name -> total(requireNonNull(columns.get(name))));
        }
        out().println();
    }

    private static String total(List<Long> counts) {
        return counts.contains(-1L) ? "-" : Decimals.count(counts.stream().reduce(0L, Long::sum));
    }

    private void printRow(String label, String cost, Set<String> columns, UnaryOperator<String> cell) {
        out().printf("  %-30s %12s", label, cost);
        columns.forEach(name -> out().print(StringUtils.leftPad(cell.apply(name), Math.max(11, name.length() + 2))));
        out().println();
    }
}
