package frontier.engine.verify;

import static frontier.common.Decimals.count;
import static frontier.common.Decimals.show;

import frontier.common.BadFileException;
import frontier.common.Zips;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.ReferenceAlgorithm;
import frontier.engine.intake.Upload;
import frontier.engine.judge.Judge;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Numbered;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Scoring;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.Solution;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskOrigins;
import frontier.engine.problemset.Verdict;
import frontier.engine.reference.ReferenceSolver;
import frontier.search.Costs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Checks that a set can be graded fairly: its references agree, its solutions get their verdicts, and its marks can be earned. */
public final class Verifier {
    /** The most frugal right solution may use at most this much of a budget. Students' will need more. */
    private static final double MOST_BUDGET_USED = 0.5;

    /** A result's page has a card for each. */
    private static final int MOST_TASKS = 200;

    /**
     * What was found.
     *
     * @param reports each solution's, by name, on the tasks that it has an expectation for
     * @param notes what could not be checked
     */
    public record Verification(
            ReferenceTable references, Map<String, Report> reports, List<String> problems, List<String> notes) {}

    /** Hears how far a verification has got. It may be called from any thread. */
    @FunctionalInterface
    public interface Progress {
        void update(String stage, int done, int total);
    }

    private final Catalog catalog;
    private final Judge judge;
    private final SetFiles files;
    private final TaskOrigins origins;
    private final List<String> problems = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private Verifier(Catalog catalog, Judge judge, SetFiles files) {
        this.files = files;
        origins = new TaskOrigins(files);
        this.catalog = catalog;
        this.judge = judge;
    }

    /** Throws {@link BadFileException} if the set cannot be judged at all. */
    public static Verification verify(Catalog catalog, SetFiles files, ProblemSet set, Judge judge, Progress progress) {
        return new Verifier(catalog, judge, files).run(Solution.readAll(files, set), set, progress);
    }

    private Verification run(List<Solution> solutions, ProblemSet set, Progress progress) {
        if (set.tasks().size() > MOST_TASKS) {
            throw new BadFileException(List.of(origins.of(set.tasks().get(MOST_TASKS), "id") + "a set may have at most "
                    + MOST_TASKS + " tasks."));
        }
        int instances =
                set.tasks().stream().mapToInt(task -> task.instances().size()).sum();
        AtomicInteger solved = new AtomicInteger();
        ReferenceSolver solver =
                new ReferenceSolver(catalog, () -> progress.update("references", solved.incrementAndGet(), instances));
        ReferenceTable references;
        try {
            references = solver.table(set);
        } catch (BadFileException first) {
            throw SetCheck.widen(first, files, set, solver.searches());
        }
        notes.addAll(SetWarnings.slips(set, catalog));
        problems.addAll(SetWarnings.ofTiers(set, origins));
        problems.addAll(SetWarnings.of(set, solver.searches()));
        set.codeTasks().forEach(task -> checkReferences(task, references.of(task)));
        set.codeTasks().forEach(task -> checkProtection(task, references.of(task)));

        set.codeTasks()
                .forEach(task -> catalog.kindOf(task)
                        .notes(task, references.of(task))
                        .forEach(note -> notes.add(origins.of(task, "id") + note)));
        Map<String, Report> reports = new LinkedHashMap<>();
        for (Solution solution : solutions) {
            progress.update("solutions", reports.size(), solutions.size());
            Upload upload = Upload.of("solutions/" + solution.name() + ".zip", Zips.pack(solution.files()));
            Report report = judge.grade(set.only(solution.expected().keySet()), references, upload);
            reports.put(solution.name(), report);
            for (TaskReport task : report.tasks()) {
                if (task.verdict() != solution.expected().get(task.id())) {
                    problems.add((solution.origins().get(task.id()) + ": " + task.id() + " should be "
                                    + solution.expected().get(task.id()) + ", but is " + task.verdict() + ". "
                                    + task.message())
                            .strip());
                } else if (task.rescored().score() < task.visibleOnly().score() && task.verdict() == Verdict.ACCEPTED) {
                    notes.add("solutions/" + solution.name() + ": " + task.id() + " loses the tier that it is shown. "
                            + task.rescored().message());
                }
            }
        }
        Map<String, List<TaskReport>> accepted = reports.values().stream()
                .flatMap(report -> report.tasks().stream())
                .filter(report -> report.verdict() == Verdict.ACCEPTED)
                .collect(Collectors.groupingBy(TaskReport::id));
        if (solutions.isEmpty()) {
            notes.add("Solutions are optional, and this set has none. Add some under solutions/ if you want to try its"
                    + " budgets and tiers on code like a student's.");
        } else {
            set.codeTasks().forEach(task -> checkAttainable(task, accepted.getOrDefault(task.id(), List.of())));
        }
        return new Verification(references, reports, List.copyOf(problems), List.copyOf(notes));
    }

    private void checkReferences(Task task, List<ReferenceResult> references) {
        for (int i = 0; i < references.size(); i++) {
            ReferenceResult reference = references.get(i);
            Instance instance = task.instances().get(i);
            String where = instance.origin() + ": on " + instance.name() + " of " + task.id() + ", the reference ";
            for (ReferenceAlgorithm one :
                    new LinkedHashSet<>(catalog.algorithms().values())) {
                Algorithm algorithm = one.algorithm();
                Double cost = reference.costs().get(one.name());
                boolean promised =
                        algorithm.promise() == Algorithm.Promise.CHEAPEST && heuristicIsTrusted(task, algorithm);
                if (cost != null
                        && promised
                        && !(Costs.atMost(cost, reference.cheapest()) && Costs.atMost(reference.cheapest(), cost))) {
                    problems.add(where + algorithm.title() + " found a cost of " + show(cost) + ", not "
                            + show(reference.cheapest()) + ".");
                }
            }
        }
    }

    /** An instance's own heuristics are held to be admissible only where the task's own algorithm needs that. */
    private static boolean heuristicIsTrusted(Task task, Algorithm reference) {
        Algorithm asked = task.rules().search().map(Search::algorithm).orElse(reference);
        return !reference.trustsHeuristic() || (asked.trustsHeuristic() && (asked.isTwoWay() || !reference.isTwoWay()));
    }

    private void checkProtection(Task task, List<ReferenceResult> references) {
        boolean exposed = task.instances().stream().anyMatch(one -> one.counted() && !one.hidden());
        boolean confirmed = Numbered.all(task.instances()).stream()
                .anyMatch(one ->
                        one.item().hidden() && references.get(one.place()).tierShare() > 0);
        if (!task.scoring().tiers().isEmpty() && exposed && !confirmed) {
            notes.add(origins.of(task, "tiers")
                    + "its tiers are unprotected, so memorised answers would earn them. Add hidden random"
                    + " instances that are about as hard as the counted ones.");
        }
    }

    private void checkAttainable(Task task, List<TaskReport> accepted) {
        Scoring scoring = task.scoring();
        double top = scoring.pointsFor(0);
        if (accepted.isEmpty()) {
            notes.add(origins.of(task, "id") + "no solution is accepted, so its budgets"
                    + (scoring.tiers().isEmpty() ? "" : " and tiers") + " are untried.");
            return;
        }
        // Scored afresh, since a prerequisite may have withheld the points.
        TaskReport best = accepted.stream()
                .map(TaskReport::rescored)
                .max(Comparator.comparingDouble(TaskReport::score))
                .orElseThrow();
        if (best.score() < top) {
            problems.add(origins.of(task, "tiers") + "no solution reaches the tier of " + show(top) + " points. "
                    + best.message());
        }
        double used = accepted.stream()
                .filter(report -> report.rescored().score() >= best.score())
                .mapToDouble(report -> report.instances().stream()
                        .mapToDouble(InstanceReport::budgetUsed)
                        .max()
                        .orElse(0))
                .min()
                .orElseThrow();
        if (used > MOST_BUDGET_USED) {
            problems.add(origins.of(task, "id") + "even the most frugal solution with full marks uses "
                    + count(Math.round(100 * used)) + "% of a budget. Leave room for at least twice that.");
        }
    }
}
