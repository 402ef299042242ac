package frontier.catalog.tasks.solver.probes;

import frontier.common.memory.HeapBudget;
import frontier.domains.graph.GraphSpace;
import frontier.engine.judge.HeldRun;
import frontier.engine.judge.InstanceResultBuilder;
import frontier.engine.judge.TaskRun;
import frontier.engine.judge.report.SmallGraph;
import frontier.engine.judge.trace.Cause;
import frontier.engine.judge.trace.JudgedRun;
import frontier.engine.judge.trace.Recording;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.judge.trace.Slips;
import frontier.engine.judge.trace.SolverRules;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Verdict;
import frontier.search.SearchResult;
import frontier.wire.Budget;
import frontier.wire.Outcome;
import frontier.wire.Request;
import frontier.wire.Run;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs one solver on its task's probes, once the listed instances are judged, and reports the smallest graph that it fails. */
public final class Probing {
    /** A probe may take these steps, and twice what the longest answer to a listed instance took. */
    private static final long SPARE_STEPS = 50_000_000;

    private static final int MOST_CALLS = 200_000;

    /** A solver that spends long on every instance, however small, meets fewer probes. */
    private static final long MOST_STEPS_IN_ALL = 20_000_000_000L;

    /** Each run that has to be stopped costs a new JVM, so a graph on which a solver never ends is shrunk less. */
    private static final int MOST_STOPPED = 4;

    private static final Set<Verdict> STOPPED = Set.of(Verdict.OVER_BUDGET, Verdict.OUT_OF_MEMORY, Verdict.NOT_RUN);

    /** A slip in the search explains these, but not an exception or a broken path. */
    private static final Set<Verdict> EXPLAINED_BY_A_SLIP =
            Set.of(Verdict.SUBOPTIMAL, Verdict.OUT_OF_ORDER, Verdict.STOPPED_EARLY);

    /** {@code graph} is the probe with its {@link LeadIn}. */
    private record Trial(GraphSpace probe, GraphSpace graph, InstanceResultBuilder result, JudgedRun run) {
        Verdict verdict() {
            return run.ruling().verdict();
        }

        Optional<Diagnosis> diagnosis() {
            return run.ruling().diagnosis();
        }
    }

    private final TaskRun task;
    private final TaskRun trials;
    private final SolverRules rules;
    private final Request.Job job;
    private final List<InstanceResultBuilder> listed;
    private final Budget budget;
    private long steps;
    private int stopped;

    /** Whether it throws on most graphs, and its task lists none. It may rightly rely on the names of a puzzle's moves. */
    private boolean needsItsDomain;

    public Probing(TaskRun task, SolverRules rules, Request.Job job, List<InstanceResultBuilder> listed) {
        this.task = task;
        this.rules = rules;
        this.job = job;
        this.listed = listed;
        trials = task.forTrials();
        long longest = listed.stream()
                .filter(result -> result.ruling.cost() != null)
                .mapToLong(result -> result.steps)
                .max()
                .orElse(0);
        budget = task.budgets().budget(Math.min(Budget.MOST_STEPS, SPARE_STEPS + 2 * longest), 0, MOST_CALLS);
    }

    public void run(Probes probes) {
        if (!isWorthwhile()) {
            return;
        }
        List<GraphSpace> graphs = probes.of(task.task(), task.references());
        List<Trial> all = new ArrayList<>();
        for (int i = 0; i < graphs.size() && stopped == 0 && goesOn(); i++) {
            all.add(attempt(graphs.get(i)));
        }
        long thrown = all.stream()
                .filter(trial -> trial.verdict() == Verdict.EXCEPTION)
                .count();
        needsItsDomain = 2 * thrown > all.size()
                && !anyListedIs(Verdict.EXCEPTION)
                && listed.stream().noneMatch(result -> result.instance.definition() instanceof GraphSpace);
        mostTelling(all.stream().filter(this::fails).toList()).ifPresent(failure -> {
            Trial smallest = shrink(failure, Probes.chooser(task.task(), task.references()));
            InstanceResultBuilder result = smallest.result;
            Slips.likeliest(rules, all.stream().map(Trial::run).toList()).ifPresent(cause -> {
                blame(result, cause);
                listed.forEach(other -> blame(other, cause));
            });
            report(smallest);
        });
    }

    /** Code that cannot run, or that has had to be stopped before any expansion, would only do so again. */
    private boolean isWorthwhile() {
        return !task.isOutOfTime()
                && listed.stream()
                        .anyMatch(result -> result.expansions > 0 || !STOPPED.contains(result.ruling.verdict()))
                && !anyListedIs(Verdict.FORBIDDEN)
                && !anyListedIs(Verdict.COMPILE_ERROR);
    }

    private boolean anyListedIs(Verdict verdict) {
        return listed.stream().anyMatch(result -> result.ruling.verdict() == verdict);
    }

    private boolean goesOn() {
        return stopped < MOST_STOPPED && steps < MOST_STEPS_IN_ALL && !trials.isOutOfTime();
    }

    private Trial attempt(GraphSpace probe) {
        GraphSpace graph = LeadIn.of(rules.search()).before(probe);
        SolverRules.Optimum optimum = Graphs.optimum(graph);
        InstanceResultBuilder result = InstanceResultBuilder.ofCounterexample(graph, optimum.cost());
        int generation = trials.generation();
        try (HeldRun held = trials.send(result, new Request.Work(job, graph, budget))) {
            boolean tookLong = held.reply().outcome() instanceof Outcome.Failed failed
                    && failed.cause() == Outcome.Cause.TIMED_OUT;
            stopped += tookLong ? MOST_STOPPED : trials.generation() == generation ? 0 : 1;
            result.steps = held.reply().steps();
            steps += result.steps;
            return HeapBudget.repeatable(() -> {
                Run run = trials.read(result, held, graph);
                result.expansions = run.trace().size();
                if (!(run.outcome() instanceof Outcome.Failed)) {
                    result.ruling = rules.judge(graph, optimum, run.trace(), run.outcome());
                }
                return new Trial(
                        probe, graph, result, new JudgedRun(graph, optimum, run.trace(), run.outcome(), result.ruling));
            });
        }
    }

    /** Effort is judged on the listed instances alone: on a few states, a harmless habit can double it. */
    private boolean fails(Trial trial) {
        return switch (trial.verdict()) {
            case ACCEPTED, TOO_MANY_EXPANSIONS -> false;
            case OVER_BUDGET ->
                !trials.isOutOfTime()
                        && (anyListedIs(Verdict.OVER_BUDGET) || !anyListedIs(Verdict.TOO_MANY_EXPANSIONS));
            case EXCEPTION -> !needsItsDomain;
            default -> true;
        };
    }

    /** The failure that earns least. Among those, one with a listed instance's verdict, and with the commonest cause. */
    private Optional<Trial> mostTelling(List<Trial> failures) {
        Verdict ofListed = listed.stream()
                .map(result -> result.ruling.verdict())
                .filter(Verdict::isFailure)
                .min(Comparator.comparingDouble(task.task()::share))
                .orElse(Verdict.ACCEPTED);
        Map<Optional<Diagnosis>, Long> causes =
                failures.stream().collect(Collectors.groupingBy(Trial::diagnosis, Collectors.counting()));
        return failures.stream()
                .min(Comparator.comparingDouble((Trial trial) -> task.task().share(trial.verdict()))
                        .thenComparing(trial -> trial.verdict() != ofListed)
                        .thenComparing(Trial::verdict)
                        .thenComparing(trial -> -causes.getOrDefault(trial.diagnosis(), 0L)));
    }

    private Trial shrink(Trial failure, ProbeChooser chooser) {
        for (GraphSpace simpler : Reductions.of(failure.probe)) {
            if (goesOn() && chooser.allows(simpler)) {
                Trial trial = attempt(simpler);
                if (fails(trial) && trial.verdict() == failure.verdict()) {
                    return shrink(trial, chooser);
                }
            }
        }
        return failure;
    }

    private void blame(InstanceResultBuilder result, Cause cause) {
        Ruling ruling = result.ruling;
        boolean gaveUp = ruling.verdict().isFailure() && Objects.equals(ruling.cost(), SearchResult.NO_PATH);
        if (gaveUp || EXPLAINED_BY_A_SLIP.contains(ruling.verdict())) {
            result.ruling = ruling.blaming(cause);
            task.fitText(result);
        }
    }

    private void report(Trial trial) {
        InstanceResultBuilder result = trial.result;
        SmallGraph graph = Graphs.toReport(trial.graph);
        result.graph = graph;
        result.ruling = result.ruling.saying(result.ruling.message() + "\nThe graph is " + graph.describe() + ".");
        List<Integer> path = trial.run.answer() instanceof Outcome.Route route ? route.states() : List.of();
        task.putFirst(result);
        task.conclude(
                result,
                () -> Recording.of(trial.graph, trial.run.trace(), result.expansions, path, result.ruling.fault()));
    }
}
