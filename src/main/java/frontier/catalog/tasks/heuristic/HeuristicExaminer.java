package frontier.catalog.tasks.heuristic;

import static frontier.common.Decimals.count;
import static java.util.Objects.requireNonNull;

import frontier.common.memory.HeapBudget;
import frontier.engine.judge.BudgetPolicy;
import frontier.engine.judge.HeldRun;
import frontier.engine.judge.InstanceResultBuilder;
import frontier.engine.judge.TaskRun;
import frontier.engine.judge.trace.FaultLocation;
import frontier.engine.judge.trace.Recording;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Verdict;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.TooManyStatesException;
import frontier.wire.Budget;
import frontier.wire.Reply;
import frontier.wire.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Judges heuristic tasks. For each map, maze or goal it prepares one object, searches every instance with it, and only
 * then audits it, so that the audit's steps cannot be spent on getting ready for a search. In a contest, which is a task with
 * {@code estimateSteps}, new objects must then give the searches' values again, unless it is proven that they would.
 */
final class HeuristicExaminer {
    private static final long PREPARE_STEPS = 5_000_000_000L;

    /** Enough for a breadth-first search from every dot of a maze, at every estimate. */
    private static final long ESTIMATE_STEPS = 5_000_000;

    /** The audit asks about states that a search avoids, which may cost more. */
    private static final long AUDIT_FACTOR = 4;

    private static final long MOST_ESTIMATES = 2_500_000;
    /** Values wait for their audit. Past this many, the audits come sooner. */
    private static final int MOST_WAITING_VALUES = 4_000_000;

    /** An audit of more states than this is let go of while the student's code runs, and made again afterwards. */
    private static final int MOST_STATES_KEPT = 200_000;

    /** The most values that are asked for again: of one search, and about so many of all. */
    private static final int MOST_RECHECKED = 2000;

    private static final int MOST_RECHECKED_IN_ALL = 100_000;

    private static final Ruling TOO_MANY_STATES = Ruling.failure(
            Verdict.OVER_BUDGET,
            "A* met more states than can be audited. The heuristic is too weak for this instance.");

    private record Searched(InstanceResultBuilder result, HeldRun run) {}

    /** The states that an audit has still to ask about, and the audit itself if it is small. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Question(
            long[] states, int count, @Nullable Audit kept) {}

    private final TaskRun task;
    private final HeuristicTask rules;
    private final long estimateSteps;
    private final AuditOfInformedness informedness;
    private final Map<InstanceResultBuilder, Double> meanSteps = new LinkedHashMap<>();

    /** By the instances' places. */
    private final Map<Integer, Recheck> rechecks = new HashMap<>();

    private final List<InstanceResultBuilder> perhapsTrivial = new ArrayList<>();
    /** The places of the instances that are audited in full. */
    private final BitSet exhaustive = new BitSet();

    private @Nullable Object preparedFor;
    private int preparedIn;
    private long searchSteps;
    private long estimates;
    private int recheckedEach;

    HeuristicExaminer(TaskRun task, HeuristicTask rules) {
        estimateSteps = Objects.requireNonNullElse(task.task().overrides().estimateSteps(), ESTIMATE_STEPS);
        this.task = task;
        this.rules = rules;
        // To be above a baseline means nothing in a heuristic that may overestimate.
        informedness = new AuditOfInformedness(
                rules.tradesCost() ? List.of() : task.task().baselines());
    }

    void examine(List<InstanceResultBuilder> results) {

        chooseSmallestWithinLimit(results);
        boolean asksAgain = task.task().overrides().estimateSteps() != null && !task.hasPureEstimates();
        recheckedEach =
                asksAgain ? Math.min(MOST_RECHECKED, 1 + MOST_RECHECKED_IN_ALL / Math.max(1, results.size())) : 0;
        Collection<List<InstanceResultBuilder>> groups = results.stream()
                .collect(Collectors.groupingBy(
                        result -> result.instance.definition().setting(), LinkedHashMap::new, Collectors.toList()))
                .values();
        groups.forEach(this::examineGroup);
        checkMean();
        if (asksAgain && results.stream().allMatch(HeuristicExaminer::ranToItsEnd)) {
            task.reload();
            // In the same order, since a static generator of random numbers may serve one prepare after another.
            groups.forEach(this::recheckGroup);
        }
        checkTrivial();
    }

    private static boolean ranToItsEnd(InstanceResultBuilder result) {
        return result.ruling.cost() != null && result.ruling.verdict() != Verdict.OVER_BUDGET;
    }

    private void chooseSmallestWithinLimit(List<InstanceResultBuilder> results) {
        long total = 0;
        for (InstanceResultBuilder result : results.stream()
                .sorted(Comparator.comparingInt(it -> it.reference.states()))
                .toList()) {
            total += result.reference.states();
            exhaustive.set(result.index, total <= Audit.EXHAUSTIVE_STATES);
        }
    }

    private void examineGroup(List<InstanceResultBuilder> group) {
        List<Searched> waiting = new ArrayList<>();
        long values = 0;
        for (InstanceResultBuilder result : group) {
            Optional<Searched> searched = task.goesOn() && prepare(result) ? search(result) : Optional.empty();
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
    private boolean prepare(InstanceResultBuilder result) {
        Definition definition = result.instance.definition();
        if (definition.setting().equals(preparedFor) && preparedIn == task.generation()) {
            return true;
        }
        long steps = Objects.requireNonNullElse(task.task().overrides().prepareSteps(), PREPARE_STEPS);
        Budget budget = task.budgets().budget(steps, 0, 0);
        try (HeldRun run = task.send(result, new Request.Work(Request.Job.PREPARE, definition, budget))) {
            result.steps += run.reply().steps();
            preparedFor = run.reply().failed() ? null : definition.setting();
        }
        preparedIn = task.generation();
        if (preparedFor == null) {
            task.conclude(result, Recording::empty);
        }
        return preparedFor != null;
    }

    private Optional<Searched> search(InstanceResultBuilder result) {
        Definition definition = result.instance.definition();
        Request.Job job = task.task().ties() == Ties.FIFO ? Request.Job.GUIDE_FIFO : Request.Job.GUIDE_DEEPER;
        long usual = result.reference
                .expansions()
                .getOrDefault(rules.guided().algorithm().key(), MOST_ESTIMATES);
        long most = BudgetPolicy.between(BudgetPolicy.LEAST_CALLS, 8 * usual, MOST_ESTIMATES);
        // A search may run well ahead of its mean, since caches fill early. The mean itself is checked at the end.
        Budget budget = task.budgets().budget(BudgetPolicy.LEAST_STEPS, estimateSteps, most);
        HeldRun run = task.send(result, new Request.Work(job, definition, budget));
        Reply reply = run.reply();
        result.steps += reply.steps();
        if (reply.failed()) {
            try (run) {
                task.conclude(result, () -> HeapBudget.repeatable(() -> recordUnfinished(new Searched(result, run))));
            }
            return Optional.empty();
        }
        task.fitText(result);
        if (result.instance.counted() || result.reference.tierShare() > 0) {
            searchSteps += reply.steps();
            estimates += reply.values();
            meanSteps.put(result, reply.steps() / Math.max(1.0, reply.values()));
        }
        if (reply.values() > budget.items()) {
            task.overran();
        }
        return Optional.of(new Searched(result, run));
    }

    private Audit newAudit(InstanceResultBuilder result) {
        return new Audit(result.instance.definition(), rules, result.reference.cheapest());
    }

    private double[] values(InstanceResultBuilder result, HeldRun run) {
        return task.read(result, run, result.instance.definition().open()).values();
    }

    private Optional<Ruling> replay(Searched searched, Audit audit) {
        double[] values = values(searched.result, searched.run);
        task.anyNonZero |= rules.mustDominate().isEmpty()
                && !searched.run.reply().failed()
                && Arrays.stream(values).anyMatch(value -> value != 0);
        return audit.replay(
                task.task().ties(), values, searched.run.work().budget().items());
    }

    /** The search as far as the values go that arrived before the heuristic failed. */
    private Recording recordUnfinished(Searched searched) {
        Audit audit = newAudit(searched.result);
        try {
            replay(searched, audit);
        } catch (TooManyStatesException e) {
            return Recording.empty();
        }
        return audit.recording(FaultLocation.NONE);
    }

    private void audit(Searched searched) {
        try (HeldRun run = searched.run) {
            HeapBudget.repeatable(() -> checkSearch(searched)).ifPresent(question -> ask(searched, question));
        }
    }

    /** Rules on the instance if its search is enough for that. Otherwise it says what else to ask. */
    private Optional<Question> checkSearch(Searched searched) {
        InstanceResultBuilder result = searched.result;
        Audit audit = newAudit(result);
        try {
            Optional<Ruling> failure = replay(searched, audit);
            result.expansions = audit.expansions();
            if (failure.isEmpty() && recheckedEach > 0) {
                rechecks.put(result.index, audit.recheck(recheckedEach));
            }
            if (failure.isEmpty() && audit.needsMore()) {
                long[] states = choose(result, audit);
                boolean small = searched.run.reply().values() + audit.chosen() <= MOST_STATES_KEPT;
                return Optional.of(new Question(states, audit.chosen(), small ? audit : null));
            }
            rule(result, audit, failure);
        } catch (TooManyStatesException e) {
            result.ruling = TOO_MANY_STATES;
        }
        task.conclude(result, () -> audit.recording(result.ruling.fault()));
        return Optional.empty();
    }

    private long[] choose(InstanceResultBuilder result, Audit audit) {
        boolean whole = exhaustive.get(result.index);
        HeapBudget.use(whole ? (long) HeldRun.BYTES_A_VALUE * result.reference.states() : 0);
        return audit.choose(whole, result.reference);
    }

    private void ask(Searched searched, Question question) {
        InstanceResultBuilder result = searched.result;
        Request.Work work = asking(result, question.states, question.count);
        try (HeldRun answer = task.goesOn() && prepare(result) ? task.send(result, work) : null) {
            HeapBudget.repeatable(() -> checkOtherStates(searched, question.kept, answer));
        }
    }

    private Request.Work asking(InstanceResultBuilder result, long[] states, int count) {
        Budget budget = task.budgets().budget(BudgetPolicy.LEAST_STEPS, AUDIT_FACTOR * estimateSteps, count);
        return new Request.Work(Request.Job.ESTIMATE, result.instance.definition(), budget, states);
    }

    /** What it prints and the steps that it takes repeat those of the searches, and are not reported. */
    private void recheckGroup(List<InstanceResultBuilder> group) {
        for (int i = group.size() - 1; i >= 0 && task.goesOn(); i--) {
            InstanceResultBuilder result = group.get(i);
            InstanceResultBuilder again = result.rerun();
            Recheck recheck = requireNonNull(rechecks.get(result.index));
            if (prepare(again)) {
                try (HeldRun run = task.send(again, asking(again, recheck.states(), recheck.values().length))) {
                    if (!run.reply().failed()) {
                        HeapBudget.repeatable(() -> recheck.compare(again.instance.definition(), values(again, run)))
                                .ifPresent(ruling -> again.ruling = ruling);
                    }
                }
            }
            if (again.ruling.verdict().isFailure() && result.ruling.verdict() == Verdict.ACCEPTED) {
                result.ruling = again.ruling.withCost(requireNonNull(result.ruling.cost()));
                task.fitText(result);
            }
        }
    }

    /** {@code answer} is null if the heuristic could not be asked. */
    private void checkOtherStates(Searched searched, @Nullable Audit kept, @Nullable HeldRun answer) {
        InstanceResultBuilder result = searched.result;
        Audit audit = kept == null ? newAudit(result) : kept;
        if (kept == null) {
            replay(searched, audit);
            choose(result, audit);
        }
        try {
            if (answer != null && !answer.reply().failed()) {
                rule(result, audit, audit.check(values(result, answer)));
            }
        } catch (TooManyStatesException e) {
            result.ruling = TOO_MANY_STATES;
        }
        task.conclude(result, () -> audit.recording(result.ruling.fault()));
    }

    private void rule(InstanceResultBuilder result, Audit audit, Optional<Ruling> failure) {
        result.ruling = failure.orElseGet(audit::ruleOnPath);
        task.anyNonZero = task.anyNonZero || audit.sawNonZero();
        if (result.ruling.verdict() == Verdict.ACCEPTED) {
            result.informedness = informedness.measure(
                    result.instance.definition(), audit.values(), audit.trueDistances(result.reference.optimalPath()));
        }
        // Zero is the truth where the start is a goal, and a mismatch with "equals" says more.
        if (result.expansions > 0 && result.ruling.verdict() != Verdict.WRONG_ANSWER) {
            perhapsTrivial.add(result);
        }
    }

    /** The mean is over all the searches that count or confirm a tier, so that one short search can fill a cache. Those above it take the blame. */
    private void checkMean() {
        Long budget = task.task().overrides().estimateSteps();
        if (budget == null || estimates == 0) {
            return;
        }
        long mean = Math.round((double) searchSteps / estimates);
        meanSteps.keySet().forEach(result -> result.used((double) mean, budget.doubleValue()));
        if (mean > budget) {
            meanSteps.forEach((result, own) -> {
                if (own > budget && result.ruling.verdict() == Verdict.ACCEPTED) {
                    result.ruling = new Ruling(
                            Verdict.OVER_BUDGET,
                            result.ruling.cost(),
                            "estimate took " + count(Math.round(own)) + " steps a call here, and " + count(mean)
                                    + " over the task, which allows " + count(budget)
                                    + ". Move work into prepare, or do less.");
                }
            });
        }
    }

    private void checkTrivial() {
        String named = rules.mustDominate();
        if (!task.anyNonZero && !named.isEmpty()) {
            perhapsTrivial.stream()
                    .filter(result -> result.ruling.verdict() == Verdict.ACCEPTED)
                    .forEach(result -> result.ruling = new Ruling(
                            Verdict.WRONG_ANSWER,
                            result.ruling.cost(),
                            "Every estimate was equal to " + named + ". To dominate it, some must be higher. What does "
                                    + named + " leave out that every path must pay for?"));
        } else if (!task.anyNonZero && !rules.mustEqual().equalsIgnoreCase("zero")) {
            perhapsTrivial.forEach(
                    result -> result.ruling = new Ruling(
                            Verdict.TRIVIAL,
                            result.ruling.cost(),
                            "Every estimate was 0, which makes A* a uniform-cost search. What must any path from a state still do?"));
        }
    }
}
