package frontier.catalog.tasks.route.rules;

import frontier.api.Point;
import frontier.common.Decimals;
import frontier.common.memory.HeapBudget;
import frontier.engine.judge.Examiner;
import frontier.engine.judge.HeldRun;
import frontier.engine.judge.InstanceResultBuilder;
import frontier.engine.judge.TaskRun;
import frontier.engine.judge.trace.Recording;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Verdict;
import frontier.search.SearchResult;
import frontier.space.Definition;
import frontier.space.DomainRules;
import frontier.space.Plane;
import frontier.wire.Budget;
import frontier.wire.Outcome;
import frontier.wire.Request;
import frontier.wire.Run;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Judges a route by its segments and its length.
 *
 * @param bound the most that it may be, as a multiple of the shortest; infinite for no limit
 */
public record RouteTask(double bound, boolean smooth, boolean taut) implements Examiner {
    private static final long STEPS = 5_000_000_000L;
    private static final int MOST_POINTS = 100_000;

    /** A length may pass its bound by this part, and by ten tolerances, since its points may have been rounded. */
    private static final double ROUNDING = 1e-6;

    /** Two sums of the same segments differ by less than this part. */
    private static final double NOISE = 1e-11;

    @Override
    public Optional<Class<?>> api(DomainRules<?> domain) {
        return domain instanceof DomainRules.Routers<?> rules ? Optional.of(rules.routerApi()) : Optional.empty();
    }

    @Override
    public boolean ranksByCost() {
        return true;
    }

    @Override
    public boolean ranksByRatio() {
        return true;
    }

    @Override
    public void examine(TaskRun task, List<InstanceResultBuilder> results) {
        long steps = Objects.requireNonNullElse(task.task().overrides().steps(), STEPS);
        Budget budget = task.budgets().budget(steps, 0, 2L * MOST_POINTS);
        for (InstanceResultBuilder result : results) {
            if (!task.goesOn()) {
                return;
            }
            try (HeldRun held =
                    task.send(result, new Request.Work(Request.Job.ROUTE, result.instance.definition(), budget))) {
                result.steps = held.reply().steps();
                HeapBudget.repeatable(() -> check(task, result, held));
            }
        }
    }

    private void check(TaskRun task, InstanceResultBuilder result, HeldRun held) {
        Definition problem = result.instance.definition();
        Run run = task.read(result, held, problem.open());
        double[] values = run.outcome() instanceof Outcome.Failed ? new double[0] : run.values();
        // Adding 0 makes a negative zero equal to the other one.
        List<Point> route = IntStream.range(0, values.length / 2)
                .mapToObj(i -> new Point(values[2 * i] + 0.0, values[2 * i + 1] + 0.0))
                .toList();
        if (!(run.outcome() instanceof Outcome.Failed)) {
            result.ruling = rule(Trip.of(problem), route, result.reference.cheapest());
        }
        task.conclude(result, () -> Recording.ofRoute(route));
    }

    /** {@code shortest} is the length of the shortest route, or -1 if there is none. */
    public Ruling rule(Trip trip, List<Point> route, double shortest) {
        if (route.isEmpty()) {
            return ruleOnNoRoute(trip, shortest);
        }
        // The tolerance must not make a route better than the shortest, and the order of a sum must not break a tie.
        double measured = Plane.length(route);
        double length = measured <= shortest * (1 + NOISE) ? shortest : measured;
        Optional<Flaw> flaw = flawOf(trip, route);
        if (flaw.isPresent()) {
            return flaw.get().ruling(length);
        }
        if (shortest == SearchResult.NO_PATH) {
            return Ruling.failure(Verdict.WRONG_ANSWER, "There is no route, so the answer must be an empty list.");
        }
        if (Double.isFinite(bound)
                && length
                        > bound * shortest * (1 + ROUNDING) + 10 * trip.ground().tolerance()) {
            return new Ruling(
                    Verdict.SUBOPTIMAL,
                    length,
                    "The route is " + Decimals.show(length) + " long, and the shortest is " + Decimals.show(shortest)
                            + ". This task allows "
                            + (bound == 1 ? "no more than that." : Decimals.show(bound) + " times that.")
                            + " Compare the two in the replay. Does yours pass an obstacle on the far side, or turn wide of its corners?");
        }
        return Ruling.accepted(length);
    }

    private static Ruling ruleOnNoRoute(Trip trip, double shortest) {
        if (shortest == SearchResult.NO_PATH) {
            return Ruling.accepted(SearchResult.NO_PATH);
        }
        boolean isThere = trip.start().equals(trip.goal());
        String fact = "The list is empty, which says that there is no route. "
                + (isThere
                        ? "But the start is the goal, so the route is that one point."
                        : "But there is one, of length " + Decimals.show(shortest)
                                + ". Does your search give up too soon, or leave out a neighbour?");
        return new Ruling(Verdict.WRONG_ANSWER, SearchResult.NO_PATH, fact)
                .diagnosed(isThere ? Diagnosis.MISSES_START_IS_GOAL : Diagnosis.GIVES_UP);
    }

    /** The first thing that is wrong with the shape of a route, which has at least one point. */
    public Optional<Flaw> flawOf(Trip trip, List<Point> route) {
        Sweep sweep = new Sweep(trip.ground());
        Supplier<List<Stop>> stops = () -> Stop.along(route, trip.ground().tolerance());
        try {
            return new Legality(trip, sweep)
                    .flawOf(route)
                    .or(() -> taut ? new Tautness(trip, sweep).flawOf(stops.get()) : Optional.empty())
                    .or(() -> smooth ? new Smoothness(trip, sweep).flawOf(stops.get()) : Optional.empty());
        } catch (Sweep.TooLongException e) {
            return Optional.of(new Flaw(
                    Verdict.OVER_BUDGET,
                    Diagnosis.OVER_BUDGET,
                    "The route crosses the map more often than the judge can follow. Does it go back and forth?",
                    List.of()));
        }
    }
}
