package frontier.judge;

import static frontier.problemset.Decimals.count;

import frontier.domain.Definition;
import frontier.domain.TooManyStatesException;
import frontier.judge.audit.Audit;
import frontier.judge.evidence.Fault;
import frontier.judge.evidence.Recording;
import frontier.judge.replay.Ruling;
import frontier.problemset.Kind;
import frontier.problemset.Verdict;
import frontier.runner.wire.Budget;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Request;
import frontier.runner.wire.Run;
import frontier.search.Ties;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Judges heuristic tasks. For each map, maze or goal it prepares one object, searches every instance with it, and only
 * then audits it, so that the audit's steps cannot be spent on getting ready for a search.
 */
final class HeuristicExaminer implements Examiner {
    /** Values wait in memory for their audit. Past this many, the audits come sooner. */
    private static final int MOST_WAITING_VALUES = 4_000_000;

    private record Searched(Finding finding, Run run, Budget budget) {}

    private final TaskRun task;
    private final Kind.Estimator rules;
    private final Map<Finding, Double> meanSteps = new LinkedHashMap<>();
    private final List<Finding> perhapsTrivial = new ArrayList<>();
    private Set<Finding> exhaustive = Set.of();
    private @Nullable Object preparedFor;
    private int preparedIn;
    private long searchSteps;
    private long estimates;
    private boolean anyNonZero;

    HeuristicExaminer(TaskRun task, Kind.Estimator rules) {
        this.task = task;
        this.rules = rules;
    }

    @Override
    public void examine(List<Finding> findings) {
        meanSteps.clear();
        perhapsTrivial.clear();
        searchSteps = 0;
        estimates = 0;
        exhaustive = smallestWithinLimit(findings);
        findings.stream()
                .collect(Collectors.groupingBy(
                        finding -> finding.instance.definition().setting(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(this::examineGroup);
        checkMean();
        checkTrivial();
    }

    private static Set<Finding> smallestWithinLimit(List<Finding> findings) {
        Set<Finding> chosen = new HashSet<>();
        long total = 0;
        for (Finding finding : findings.stream()
                .sorted(Comparator.comparingInt(it -> it.reference.states()))
                .toList()) {
            total += finding.reference.states();
            if (total <= Audit.EXHAUSTIVE_STATES) {
                chosen.add(finding);
            }
        }
        return chosen;
    }

    private void examineGroup(List<Finding> group) {
        List<Searched> waiting = new ArrayList<>();
        for (Finding finding : group) {
            if (task.goesOn() && prepare(finding)) {
                search(finding).ifPresent(waiting::add);
            }
            if (waiting.stream()
                            .mapToLong(searched -> searched.run.values().length)
                            .sum()
                    > MOST_WAITING_VALUES) {
                waiting.forEach(this::audit);
                waiting.clear();
            }
        }
        waiting.forEach(this::audit);
    }

    /** Makes sure that the runner holds a heuristic for this instance, and says whether it does. */
    private boolean prepare(Finding finding) {
        Definition definition = finding.instance.definition();
        if (definition.setting().equals(preparedFor) && preparedIn == task.generation()) {
            return true;
        }
        Run run = task.send(
                finding,
                new Request.Work(Request.Job.PREPARE, definition, task.limits().forPrepare()),
                definition.open());
        finding.steps += run.steps();
        preparedFor = run.outcome() instanceof Outcome.Failed ? null : definition.setting();
        preparedIn = task.generation();
        if (preparedFor == null) {
            task.offer(finding, Recording::empty);
        }
        return preparedFor != null;
    }

    private Optional<Searched> search(Finding finding) {
        Definition definition = finding.instance.definition();
        Request.Job job = task.task().ties() == Ties.FIFO ? Request.Job.GUIDE_FIFO : Request.Job.GUIDE_DEEPER;
        Budget budget = task.limits().forGuidedSearch(finding.reference);
        Run run = task.send(finding, new Request.Work(job, definition, budget), definition.open());
        finding.steps += run.steps();
        if (run.outcome() instanceof Outcome.Failed) {
            task.offer(finding, () -> recordUnfinished(finding, run, budget));
            return Optional.empty();
        }
        anyNonZero |= Arrays.stream(run.values()).anyMatch(value -> value != 0);
        searchSteps += run.steps();
        estimates += run.values().length;
        meanSteps.put(finding, run.steps() / Math.max(1.0, run.values().length));
        if (run.values().length > budget.items()) {
            task.overran();
        }
        return Optional.of(new Searched(finding, run, budget));
    }

    private Audit newAudit(Finding finding) {
        return new Audit(finding.instance.definition().open(), rules, finding.reference.cheapest());
    }

    /** The search as far as the values go that arrived before the heuristic failed. */
    private Recording recordUnfinished(Finding finding, Run run, Budget budget) {
        Audit audit = newAudit(finding);
        try {
            audit.replay(task.task().ties(), run.values(), budget.items());
        } catch (TooManyStatesException e) {
            return Recording.empty();
        }
        return audit.recording(Fault.NONE);
    }

    private void audit(Searched searched) {
        Audit audit = newAudit(searched.finding);
        try {
            replayAndAudit(searched, audit);
        } catch (TooManyStatesException e) {
            searched.finding.ruling = Ruling.failure(
                    Verdict.OVER_BUDGET,
                    "A* met more states than can be audited. The heuristic is too weak for this instance.");
        }
        task.offer(searched.finding, () -> audit.recording(searched.finding.ruling.fault()));
    }

    private void replayAndAudit(Searched searched, Audit audit) {
        Finding finding = searched.finding;
        Optional<Ruling> failure = audit.replay(task.task().ties(), searched.run.values(), searched.budget.items());
        finding.expansions = audit.expansions();
        if (failure.isEmpty() && audit.needsMore()) {
            if (!task.goesOn() || !prepare(finding)) {
                return;
            }
            long[] states = audit.choose(exhaustive.contains(finding), finding.reference.optimalPath());
            Definition definition = finding.instance.definition();
            Run run = task.send(
                    finding,
                    new Request.Work(
                            Request.Job.ESTIMATE, definition, task.limits().forAudit(audit.chosen()), states),
                    definition.open());
            if (run.outcome() instanceof Outcome.Failed) {
                return;
            }
            failure = audit.check(run.values());
        }
        finding.ruling = failure.orElseGet(audit::ruleOnPath);
        anyNonZero |= audit.sawNonZero();
        // Zero is the truth where the start is a goal, and a mismatch with "equals" says more.
        if (finding.expansions > 0 && finding.ruling.verdict() != Verdict.WRONG_ANSWER) {
            perhapsTrivial.add(finding);
        }
    }

    /** The mean is over all the searches, so that one short search can fill a cache. Those above it take the blame. */
    private void checkMean() {
        Long budget = task.task().allowances().estimateSteps();
        if (budget == null || estimates == 0) {
            return;
        }
        long mean = Math.round((double) searchSteps / estimates);
        meanSteps.keySet().forEach(finding -> finding.used((double) mean, budget.doubleValue()));
        if (mean > budget) {
            meanSteps.forEach((finding, own) -> {
                if (own > budget && finding.ruling.verdict() == Verdict.ACCEPTED) {
                    finding.ruling = new Ruling(
                            Verdict.OVER_BUDGET,
                            finding.ruling.cost(),
                            "estimate took " + count(Math.round(own)) + " steps a call here, and " + count(mean)
                                    + " over the task, which allows " + count(budget)
                                    + ". Move work into prepare, or do less.");
                }
            });
        }
    }

    private void checkTrivial() {
        if (!anyNonZero && !rules.mustEqual().equalsIgnoreCase("zero")) {
            perhapsTrivial.forEach(
                    finding -> finding.ruling = new Ruling(
                            Verdict.TRIVIAL,
                            finding.ruling.cost(),
                            "Every estimate was 0, which makes A* a uniform-cost search. What must any path from a state still do?"));
        }
    }
}
