package frontier.judge;

import static frontier.problemset.Decimals.count;

import frontier.domain.Definition;
import frontier.domain.TooManyStatesException;
import frontier.judge.audit.Audit;
import frontier.judge.evidence.Fault;
import frontier.judge.evidence.Recording;
import frontier.judge.replay.Ruling;
import frontier.memory.HeapBudget;
import frontier.problemset.Kind;
import frontier.problemset.Verdict;
import frontier.runner.wire.Budget;
import frontier.runner.wire.Reply;
import frontier.runner.wire.Request;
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
    /** Values wait for their audit. Past this many, the audits come sooner. */
    private static final int MOST_WAITING_VALUES = 4_000_000;

    /** An audit of more states than this is let go of while the student's code runs, and made again afterwards. */
    private static final int MOST_STATES_KEPT = 200_000;

    private static final Ruling TOO_MANY_STATES = Ruling.failure(
            Verdict.OVER_BUDGET,
            "A* met more states than can be audited. The heuristic is too weak for this instance.");

    private record Searched(Finding finding, HeldRun run) {}

    /** The states that an audit has still to ask about, and the audit itself if it is small. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Question(
            long[] states, int count, @Nullable Audit kept) {}

    private final TaskRun task;
    private final Kind.Estimator rules;
    private final Map<Finding, Double> meanSteps = new LinkedHashMap<>();
    private final List<Finding> perhapsTrivial = new ArrayList<>();
    private Set<Finding> exhaustive = Set.of();
    private @Nullable Object preparedFor;
    private int preparedIn;
    private long searchSteps;
    private long estimates;

    HeuristicExaminer(TaskRun task, Kind.Estimator rules) {
        this.task = task;
        this.rules = rules;
    }

    @Override
    public void examine(List<Finding> findings) {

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
        long values = 0;
        for (Finding finding : group) {
            Optional<Searched> searched = task.goesOn() && prepare(finding) ? search(finding) : Optional.empty();
            searched.ifPresent(waiting::add);
            values += searched.map(one -> one.run.reply().values()).orElse(0);
            if (values > MOST_WAITING_VALUES) {
                waiting.forEach(this::audit);
                waiting.clear();
                values = 0;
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
        try (HeldRun run = task.send(
                finding,
                new Request.Work(Request.Job.PREPARE, definition, task.limits().forPrepare()))) {
            finding.steps += run.reply().steps();
            preparedFor = run.reply().failed() ? null : definition.setting();
        }
        preparedIn = task.generation();
        if (preparedFor == null) {
            task.conclude(finding, Recording::empty);
        }
        return preparedFor != null;
    }

    private Optional<Searched> search(Finding finding) {
        Definition definition = finding.instance.definition();
        Request.Job job = task.task().ties() == Ties.FIFO ? Request.Job.GUIDE_FIFO : Request.Job.GUIDE_DEEPER;
        Budget budget = task.limits().forGuidedSearch(finding.reference);
        HeldRun run = task.send(finding, new Request.Work(job, definition, budget));
        Reply reply = run.reply();
        finding.steps += reply.steps();
        if (reply.failed()) {
            try (run) {
                task.conclude(finding, () -> HeapBudget.repeatable(() -> recordUnfinished(new Searched(finding, run))));
            }
            return Optional.empty();
        }
        task.fitText(finding);
        searchSteps += reply.steps();
        estimates += reply.values();
        meanSteps.put(finding, reply.steps() / Math.max(1.0, reply.values()));
        if (reply.values() > budget.items()) {
            task.overran();
        }
        return Optional.of(new Searched(finding, run));
    }

    private Audit newAudit(Finding finding) {
        return new Audit(finding.instance.definition().open(), rules, finding.reference.cheapest());
    }

    private double[] values(Finding finding, HeldRun run) {
        return task.read(finding, run, finding.instance.definition().open()).values();
    }

    private Optional<Ruling> replay(Searched searched, Audit audit) {
        double[] values = values(searched.finding, searched.run);
        task.anyNonZero |=
                !searched.run.reply().failed() && Arrays.stream(values).anyMatch(value -> value != 0);
        return audit.replay(
                task.task().ties(), values, searched.run.work().budget().items());
    }

    /** The search as far as the values go that arrived before the heuristic failed. */
    private Recording recordUnfinished(Searched searched) {
        Audit audit = newAudit(searched.finding);
        try {
            replay(searched, audit);
        } catch (TooManyStatesException e) {
            return Recording.empty();
        }
        return audit.recording(Fault.NONE);
    }

    private void audit(Searched searched) {
        try (HeldRun run = searched.run) {
            HeapBudget.repeatable(() -> checkSearch(searched)).ifPresent(question -> ask(searched, question));
        }
    }

    /** Rules on the instance if its search is enough for that. Otherwise it says what else to ask. */
    private Optional<Question> checkSearch(Searched searched) {
        Finding finding = searched.finding;
        Audit audit = newAudit(finding);
        try {
            Optional<Ruling> failure = replay(searched, audit);
            finding.expansions = audit.expansions();
            if (failure.isEmpty() && audit.needsMore()) {
                long[] states = choose(finding, audit);
                boolean small = searched.run.reply().values() + audit.chosen() <= MOST_STATES_KEPT;
                return Optional.of(new Question(states, audit.chosen(), small ? audit : null));
            }
            rule(finding, audit, failure);
        } catch (TooManyStatesException e) {
            finding.ruling = TOO_MANY_STATES;
        }
        task.conclude(finding, () -> audit.recording(finding.ruling.fault()));
        return Optional.empty();
    }

    private long[] choose(Finding finding, Audit audit) {
        boolean whole = exhaustive.contains(finding);
        HeapBudget.use(whole ? (long) HeldRun.BYTES_A_VALUE * finding.reference.states() : 0);
        return audit.choose(whole, finding.reference.optimalPath());
    }

    private void ask(Searched searched, Question question) {
        Finding finding = searched.finding;
        Request.Work work = new Request.Work(
                Request.Job.ESTIMATE,
                finding.instance.definition(),
                task.limits().forAudit(question.count),
                question.states);
        try (HeldRun answer = task.goesOn() && prepare(finding) ? task.send(finding, work) : null) {
            HeapBudget.repeatable(() -> checkOtherStates(searched, question.kept, answer));
        }
    }

    /** {@code answer} is null if the heuristic could not be asked. */
    private void checkOtherStates(Searched searched, @Nullable Audit kept, @Nullable HeldRun answer) {
        Finding finding = searched.finding;
        Audit audit = kept == null ? newAudit(finding) : kept;
        if (kept == null) {
            replay(searched, audit);
            choose(finding, audit);
        }
        try {
            if (answer != null && !answer.reply().failed()) {
                rule(finding, audit, audit.check(values(finding, answer)));
            }
        } catch (TooManyStatesException e) {
            finding.ruling = TOO_MANY_STATES;
        }
        task.conclude(finding, () -> audit.recording(finding.ruling.fault()));
    }

    private void rule(Finding finding, Audit audit, Optional<Ruling> failure) {
        finding.ruling = failure.orElseGet(audit::ruleOnPath);
        task.anyNonZero |= audit.sawNonZero();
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
        if (!task.anyNonZero && !rules.mustEqual().equalsIgnoreCase("zero")) {
            perhapsTrivial.forEach(
                    finding -> finding.ruling = new Ruling(
                            Verdict.TRIVIAL,
                            finding.ruling.cost(),
                            "Every estimate was 0, which makes A* a uniform-cost search. What must any path from a state still do?"));
        }
    }
}
