package frontier.cli;

import frontier.judge.report.InstanceReport;
import frontier.judge.report.Report;
import frontier.judge.report.TaskReport;
import frontier.judge.report.Verdict;
import frontier.problemset.Decimals;
import java.io.PrintWriter;
import java.util.EnumMap;
import java.util.Map;

/** Prints reports for people. */
final class Terminal {
    private static final String ROW = "  %-26s %-19s %12s %12s %10s %9s %9s %9s %14s%n";
    private static final int MOST_EXPLAINED = 3;

    private Terminal() {}

    /** Users' text without the control characters that a terminal would obey. */
    static String safe(String text) {
        return text.replace("\r\n", "\n").replaceAll("[\\p{Cc}&&[^\n\t]]", "?");
    }

    static void print(Report report, PrintWriter out) {
        report.tasks().forEach(task -> print(task, out));
        for (TaskReport task : report.tasks()) {
            out.println(heading(task));
        }
        out.println("Score: " + Decimals.show(report.score()) + " / " + Decimals.show(report.maxScore()));
    }

    private static String heading(TaskReport task) {
        return task.id() + ": " + task.verdict() + ", " + Decimals.show(task.score()) + " / "
                + Decimals.show(task.maxScore()) + " points, " + Decimals.count(task.expansions()) + " expansions";
    }

    private static void print(TaskReport task, PrintWriter out) {
        out.println("Task " + task.id());
        if (task.instances().isEmpty()) {
            out.print(safe(task.message()).indent(2));
        } else {
            out.printf(ROW, "instance", "verdict", "cost", "optimal", "expansions", "A*", "Bi-A*", "MM", "steps");
        }
        // The first few of each verdict are explained; the rest nearly always have the same cause.
        Map<Verdict, Integer> explained = new EnumMap<>(Verdict.class);
        for (InstanceReport instance : task.instances()) {
            printRow(instance, out);
            boolean hasDetails =
                    !instance.message().isEmpty() || !instance.output().isEmpty();
            if (hasDetails && explained.merge(instance.verdict(), 1, Integer::sum) <= MOST_EXPLAINED) {
                out.print(safe(instance.message()).indent(6));
                safe(instance.output()).lines().forEach(line -> out.println("      | " + line));
            }
        }
        out.println();
    }

    private static void printRow(InstanceReport instance, PrintWriter out) {
        Double cost = instance.cost();
        out.printf(
                ROW,
                safe(instance.name()) + (instance.hidden() ? " (hidden)" : ""),
                instance.verdict(),
                cost == null ? "" : Decimals.show(cost),
                Decimals.show(instance.optimalCost()),
                Decimals.count(instance.expansions()),
                reference(instance, "astar"),
                reference(instance, "biastar"),
                reference(instance, "mm"),
                Decimals.count(instance.steps()));
    }

    private static String reference(InstanceReport instance, String algorithm) {
        Long expansions = instance.reference().get(algorithm);
        return expansions == null ? "" : Decimals.count(expansions);
    }
}
