package frontier.engine.judge.trace;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Verdict;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds the one slip that explains many small runs of a solver. A single run fits several slips by chance. A slip is believed
 * only if it also fits the runs that were accepted.
 */
public final class Slips {
    /** Solvers differ in details that no slip models, so this share of runs is enough. */
    private static final double MOST = 0.85;

    private static final int FEWEST_RUNS = 10;

    private record Checked(JudgedRun run, AnswerSummary summary, TraceCheck.Result result) {}

    /** Of a slip that does not explain the runs, and of one that only signs point to. */
    private static final long NO_FIT = Long.MAX_VALUE;

    private static final long BY_SIGNS = NO_FIT - 1;

    /** {@code misfits} is how many runs it fails to explain. */
    private record Slip(Cause cause, long misfits) {}

    private final SolverRules rules;
    private final Search search;
    private final Algorithm algorithm;
    private final boolean addsCosts;
    private final String orderQuestion;
    private final List<Checked> all = new ArrayList<>();
    private final List<Checked> disordered;
    private final List<Slip> slips = new ArrayList<>();

    private Slips(SolverRules rules, List<JudgedRun> runs) {
        this.rules = rules;
        search = rules.search();
        algorithm = search.algorithm();
        for (JudgedRun run : runs) {
            AnswerSummary summary =
                    AnswerSummary.of(algorithm, run.answer(), run.ruling().cost());
            all.add(new Checked(run, summary, TraceCheck.bestFit(search, run.space(), run.trace(), summary)));
        }
        disordered = having(one -> one.result.verdict() == Verdict.OUT_OF_ORDER);
        Variant any = all.get(0).result.variant();
        addsCosts = !any.stopsAtAnyGoal();
        orderQuestion = any.words(Algorithm.Wording::orderQuestion) + "?";
    }

    /** Nothing if no slip that is known here fits. */
    public static Optional<Cause> likeliest(SolverRules rules, List<JudgedRun> runs) {
        List<JudgedRun> answered = runs.stream()
                .filter(run -> !(run.answer() instanceof Outcome.Failed))
                .toList();
        return answered.size() < FEWEST_RUNS || rules.search().algorithm().has(Algorithm.Trait.ANY_ORDER)
                ? Optional.empty()
                : new Slips(rules, answered).likeliest();
    }

    private Optional<Cause> likeliest() {
        if (algorithm.deepens()) {
            suspectRounds();
        } else if (algorithm.isLimited()) {
            // A wrong limit also fails where no state is reached twice.
            suspectVisited(most(having(one -> one.run.ruling().verdict().isFailure()), Slips::hasTwoWaysToAState));
        } else {
            suspectKeys();
            suspectOpen();
            suspectStop();
        }
        return slips.stream()
                .filter(slip -> slip.misfits != NO_FIT)
                .min(Comparator.comparingLong(Slip::misfits))
                .map(Slip::cause);
    }

    private void suspectKeys() {
        if (addsCosts) {
            misreading(
                    Diagnosis.IGNORES_COSTS,
                    "counts every move as 1. Is step.cost() added to g?",
                    (space, variant) -> Misreading.withCosts(space, cost -> 1));
            misreading(
                    Diagnosis.CASTS_TO_INT,
                    "drops the fraction of each cost. Is there a cast to int, or is g kept in an int?",
                    (space, variant) -> Misreading.withCosts(space, Math::floor));
        }
        if (algorithm.trustsHeuristic()) {
            misreading(
                    Diagnosis.IGNORES_HEURISTIC,
                    "takes every estimate as 0, as uniform-cost search does. " + orderQuestion,
                    (space, variant) -> Misreading.withEstimates(space, (side, state) -> 0));
        }
        if (algorithm.isTwoWay() && algorithm.trustsHeuristic()) {
            String question = " Does each side use its own heuristic: toGoal forward, and toStart backward?";
            for (Side only : Side.values()) {
                misreading(
                        Diagnosis.MIXES_UP_HEURISTICS,
                        "uses " + (only == Side.FORWARD ? "toGoal" : "toStart") + " on both sides." + question,
                        (space, variant) ->
                                Misreading.withEstimates(space, (side, state) -> space.estimate(only, state)));
            }
            misreading(
                    Diagnosis.MIXES_UP_HEURISTICS,
                    "has its two heuristics swapped." + question,
                    (space, variant) ->
                            Misreading.withEstimates(space, (side, state) -> space.estimate(side.other(), state)));
        }
    }

    private void suspectOpen() {
        for (Algorithm other : rules.lookalikes()) {
            add(
                    Diagnosis.OTHER_ALGORITHM,
                    "On small graphs it expands states as " + other.title() + " does. " + orderQuestion,
                    all.stream().anyMatch(one -> SolverRules.hasAnOrder(other, one.run.space()))
                            ? misfits(new Search(other), (space, variant) -> space)
                            : NO_FIT);
        }
        // A rare fault on one side also looks like the other side going out of turn.
        if (algorithm.isTwoWay() && disordered.size() > (1 - MOST) * all.size()) {
            add(
                    Diagnosis.SIDES_TAKE_TURNS,
                    "On small graphs each side keeps its own order, but the wrong side goes next. Does every step take"
                            + " the least of both sides, rather than the sides taking turns?",
                    misfits(search.onAnySide(), (space, variant) -> space));
        }
        if (addsCosts) {
            misreading(
                    Diagnosis.KEEPS_FIRST_PATH,
                    "never takes a second path to a state. When a cheaper path is found, do the state's g, its parent"
                            + " and its place in OPEN all change?",
                    (space, variant) -> Misreading.withFirstPaths(space));
        }
        for (boolean onlyCheaper : List.of(false, true)) {
            misreading(
                    Diagnosis.DROPS_TIES,
                    "loses a generated state when its key ties with another's. Is OPEN a TreeSet or a TreeMap? Those"
                            + " keep one entry for each key, unless the comparator breaks every tie.",
                    (space, variant) -> Misreading.withoutTies(space, variant.priority(), onlyCheaper));
        }
        add(
                Diagnosis.OPEN_NOT_REORDERED,
                "On small graphs, the state that is passed over is one whose g was lowered. Is OPEN reordered when a"
                        + " cheaper path is found? A PriorityQueue does not notice a key that changes inside it.",
                most(disordered, one -> one.result.blames(Diagnosis.OPEN_NOT_REORDERED)));
        add(
                Diagnosis.CASTS_TO_INT,
                "On small graphs, only keys that differ by less than 1 are taken in the wrong order. Is there a cast to"
                        + " int in the comparator? Double.compare keeps the fraction.",
                disordered.size() > 2 && most(disordered, one -> one.result.gap() < 1));
    }

    private void suspectStop() {
        boolean fits = disordered.isEmpty()
                && most(
                        having(one -> one.result.verdict() == Verdict.STOPPED_EARLY),
                        one -> one.result.blames(Diagnosis.STOPS_TOO_SOON))
                && all.stream().allMatch(this::endsWithFirstPath);
        String rule = all.get(0).result.variant().words(Algorithm.Wording::stoppingRule);
        if (algorithm.isTwoWay()) {
            add(
                    Diagnosis.STOPS_AT_FIRST_CONTACT,
                    "On small graphs it always stops where the sides first meet. " + rule,
                    fits);
        } else {
            add(Diagnosis.TESTS_GOAL_ON_GENERATION, "On small graphs it always stops at its first path. " + rule, fits);
        }
    }

    private void suspectRounds() {
        add(
                Diagnosis.OTHER_ALGORITHM,
                "On small graphs it never begins a second round. " + orderQuestion,
                !disordered.isEmpty() && all.stream().allMatch(one -> rounds(one.run) <= 1));
        suspectKeys();
        suspectVisited(true);
        if (algorithm.promise() == Algorithm.Promise.FEWEST_STEPS) {
            add(
                    Diagnosis.LIMITS_COST,
                    "On small graphs its paths are cheap rather than short. Does the limit count moves, whatever they cost?",
                    all.stream().anyMatch(one -> one.run.ruling().verdict() == Verdict.SUBOPTIMAL)
                            && all.stream().allMatch(one -> isNearlyCheapest(one.run)));
        } else {
            add(
                    Diagnosis.BOUND_RISES_TOO_FAR,
                    "On small graphs its rounds reach past the least f that was cut off. Does the bound rise to exactly"
                            + " that f, rather than by 1 or to the largest?",
                    most(disordered, one -> one.result.gap() > 0 || one.result.blames(Diagnosis.BOUND_RISES_TOO_FAR)));
        }
    }

    private void suspectVisited(boolean hasOtherSigns) {
        add(
                Diagnosis.SKIPS_VISITED,
                "On small graphs " + (algorithm.deepens() ? "no round expands" : "it never expands")
                        + " a state twice. Is there a set of visited states? It hides the shorter"
                        + " way to a state that was reached by a longer one first. Skip only states on the current path.",
                hasOtherSigns && all.stream().noneMatch(one -> repeatsInARound(one.run)));
    }

    private void add(Diagnosis diagnosis, String advice, boolean hasItsSigns) {
        add(diagnosis, advice, hasItsSigns ? BY_SIGNS : NO_FIT);
    }

    private void add(Diagnosis diagnosis, String advice, long misfits) {
        slips.add(new Slip(new Cause(diagnosis, advice), misfits));
    }

    private void misreading(Diagnosis diagnosis, String habit, BiFunction<Space, Variant, Space> view) {
        add(diagnosis, "On small graphs it acts like a search that " + habit, misfits(search, view));
    }

    /** The runs that are out of order for some search on some view of the space, if they are far fewer than really are. */
    private long misfits(Search other, BiFunction<Space, Variant, Space> view) {
        long most = (long) ((1 - MOST) * disordered.size());
        Predicate<Checked> misfits = one -> Variant.all(other, one.run.space()).stream()
                .map(variant ->
                        new TraceCheck(view.apply(one.run.space(), variant), variant, one.run.trace(), one.summary))
                .allMatch(check -> check.run().verdict() == Verdict.OUT_OF_ORDER);
        long count = disordered.isEmpty()
                ? NO_FIT
                : all.stream().filter(misfits).limit(most + 1).count();
        return count <= most ? count : NO_FIT;
    }

    private boolean endsWithFirstPath(Checked one) {
        TracedSearch traced = new TracedSearch(one.run.space(), one.result.variant());
        Trace trace = one.run.trace();
        for (int call = 0; call < trace.size(); call++) {
            if (traced.bestFoundBy().isPresent() && traced.best() > 0) {
                return false;
            }
            traced.expand(trace.side(call), trace.state(call), null);
        }
        return true;
    }

    private static boolean hasTwoWaysToAState(Checked one) {
        TracedSearch traced = new TracedSearch(one.run.space(), one.result.variant());
        Trace trace = one.run.trace();
        BitSet reachedTwice = new BitSet();
        for (int call = 0; call < trace.size(); call++) {
            traced.expand(trace.side(call), trace.state(call), (child, cost, taken) -> {
                if (traced.side(Side.FORWARD).wasLowered(child) || !(taken || traced.wasExpanded(child))) {
                    reachedTwice.set(child);
                }
            });
        }
        return one.run.ruling().verdict() != Verdict.SUBOPTIMAL
                && !one.result.blames(Diagnosis.WRONG_ORDER)
                && !reachedTwice.isEmpty();
    }

    private static long rounds(JudgedRun run) {
        return IntStream.range(0, run.trace().size())
                .filter(call -> run.trace().state(call) == run.space().start())
                .count();
    }

    private static boolean repeatsInARound(JudgedRun run) {
        BitSet expanded = new BitSet();
        for (int call = 0; call < run.trace().size(); call++) {
            int state = run.trace().state(call);
            if (state == run.space().start()) {
                expanded.clear();
            } else if (expanded.get(state)) {
                return true;
            }
            expanded.set(state);
        }
        return false;
    }

    /** A limit on cost that rises by 1 may pass the cheapest path by a fraction. */
    private static boolean isNearlyCheapest(JudgedRun run) {
        Double cost = run.ruling().cost();
        return cost != null && cost < run.optimum().cost() + 1;
    }

    private List<Checked> having(Predicate<Checked> test) {
        return all.stream().filter(test).toList();
    }

    private static boolean most(List<Checked> runs, Predicate<Checked> test) {
        return !runs.isEmpty() && runs.stream().filter(test).count() >= MOST * runs.size();
    }
}
