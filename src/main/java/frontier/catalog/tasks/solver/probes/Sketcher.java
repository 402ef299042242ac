package frontier.catalog.tasks.solver.probes;

import frontier.catalog.tasks.solver.probes.Features.Trait;
import frontier.catalog.tasks.solver.probes.Sketch.Arc;
import frontier.domains.graph.GraphSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes and changes sketches at random. Most of them, but not all, have only the features that were shown. */
final class Sketcher {
    private static final int MOST_STATES = 9;

    /** Where more costs than this are shown, a probe has only some, of about one size. */
    private static final int MOST_COSTS = 12;

    private static final double MOST_RATIO = 16;

    private final Features shown;
    private final Random random;

    /** In rising order. */
    private final double[] costs;

    private Sketcher(Features shown, Random random, List<Double> all) {
        this.shown = shown;
        this.random = random;
        int kept = Math.min(all.size(), MOST_COSTS);
        costs = IntStream.range(0, kept)
                .mapToDouble(i -> all.get(i * all.size() / kept))
                .toArray();
    }

    /** One for the costs around 1, which are the easiest to add by hand, and one each for the next smaller and larger. */
    static List<Sketcher> forEachScale(Features shown, Random random) {
        NavigableSet<Double> all = shown.costs();
        if (all.size() <= MOST_COSTS) {
            return List.of(new Sketcher(shown, random, List.copyOf(all)));
        }
        double small = Objects.requireNonNullElse(all.lower(1 / MOST_RATIO), 0.0);
        double large = Objects.requireNonNullElse(all.higher(MOST_RATIO), Double.POSITIVE_INFINITY);
        return Stream.of(
                        all.subSet(small, false, large, false),
                        all.subSet(small / MOST_RATIO, true, small, true),
                        all.subSet(large, true, large * MOST_RATIO, true))
                .filter(costs -> !costs.isEmpty() && costs.last() > 0)
                .map(costs -> new Sketcher(
                        shown,
                        random,
                        Stream.concat(all.headSet(0.0, true).stream(), costs.stream())
                                .distinct()
                                .toList()))
                .toList();
    }

    static boolean hasAwkwardCosts(GraphSpace graph) {
        return graph.edges().stream().anyMatch(edge -> isAwkward(edge.cost()));
    }

    static boolean isAwkward(double cost) {
        return cost > MOST_RATIO || (cost > 0 && cost < 1 / MOST_RATIO);
    }

    /**
     * States lie along a line, and a move mostly costs about the distance that it covers. Rival paths then differ by little,
     * and the one that is found first is often the dearer.
     */
    Sketch fresh() {
        int size = 2 + random.nextInt(MOST_STATES - 1);
        double[] place = new double[size];
        int range = 1 + random.nextInt(costs.length);
        for (int state = 1; state < size; state++) {
            place[state] = place[state - 1] + (chance(3) && state > 1 ? 0 : costs[random.nextInt(range)]);
        }
        boolean bothWays = !shown.has(Trait.ONE_WAY) || chance(5);
        int blindness = random.nextInt(5);
        List<Arc> arcs = new ArrayList<>();
        for (int left = size - 1 + random.nextInt(size + 2); left > 0; left--) {
            int from = left < size ? left - 1 : random.nextInt(size);
            int to = chance(6)
                    ? random.nextInt(size)
                    : Math.min(size - 1, from + 1 + random.nextInt(1 + random.nextInt(4)));
            add(
                    arcs,
                    arc(from, to, chance(6) ? anyCost() : near(Math.abs(place[to] - place[from])), blindness),
                    bothWays);
        }
        for (int left = hasWalls() ? random.nextInt(size) : 0; left > 0; left--) {
            add(
                    arcs,
                    arc(random.nextInt(size), chance(2) ? size - 1 : random.nextInt(size), costs[0], 0)
                            .walled(true),
                    bothWays);
        }
        Collections.shuffle(arcs, random);
        int goals = shown.has(Trait.START_IS_GOAL) && chance(40) ? 1 : 1 << (size - 1);
        if (shown.has(Trait.SEVERAL_GOALS) && chance(4)) {
            goals |= 1 << (1 + random.nextInt(size - 1));
        }
        int flattened = shown.has(Trait.INCONSISTENT) && chance(2) ? random.nextInt(1 << size) : 0;
        return new Sketch(size, arcs, goals, flattened, bothWays);
    }

    /** The sketch with one or two small changes. */
    Sketch changed(Sketch old) {
        List<Arc> arcs = new ArrayList<>(old.arcs());
        int size = old.size();
        Arc some = arcs.isEmpty() ? arc(0, 1, anyCost(), 2) : arcs.remove(random.nextInt(arcs.size()));
        List<Arc> more = switch (random.nextInt(6)) {
            case 0 -> hasWalls() && chance(2) ? List.of(some.walled(!some.walled())) : List.of();
            case 1 -> List.of(arc(some.from(), some.to(), near(some.cost()), 2));
            case 2 -> List.of(arc(some.from(), some.to(), anyCost(), 2));
            case 3 -> List.of(arc(some.from(), random.nextInt(size), some.cost(), 2));
            case 4 -> List.of(some, arc(random.nextInt(size), random.nextInt(size), anyCost(), 2));
            default -> {
                // A way round that costs about as much.
                int via = size < MOST_STATES && chance(2) ? size++ : random.nextInt(size);
                double first = near(some.cost() * random.nextDouble());
                if (shown.hasParity()) {
                    int second = size < MOST_STATES ? size++ : random.nextInt(size);
                    yield List.of(
                            some,
                            arc(some.from(), via, first, 2),
                            arc(via, second, first, 2),
                            arc(second, some.to(), first, 2));
                }
                yield List.of(some, arc(some.from(), via, first, 2), arc(via, some.to(), near(some.cost() - first), 2));
            }
        };
        more.forEach(arc -> add(arcs, arc, old.bothWays()));
        Sketch sketch = new Sketch(size, arcs, old.goals(), old.flattened(), old.bothWays());
        return chance(3) ? changed(sketch) : sketch;
    }

    /** Where no estimate on the way is 0, a heuristic errs as it does in a maze: by not knowing of walls. */
    private boolean hasWalls() {
        return shown.has(Trait.ESTIMATES) && !shown.has(Trait.ZERO_ON_THE_WAY);
    }

    private void add(List<Arc> arcs, Arc arc, boolean bothWays) {
        boolean odd = (arc.from() == arc.to() && !shown.has(Trait.SELF_LOOP))
                || (shown.hasParity() && (arc.from() + arc.to()) % 2 == 0);
        for (Arc other : shown.has(Trait.PARALLEL_MOVES) ? List.<Arc>of() : arcs) {
            odd |= (other.from() == arc.from() && other.to() == arc.to())
                    || (bothWays && other.from() == arc.to() && other.to() == arc.from());
        }
        if (!odd) {
            arcs.add(random.nextInt(arcs.size() + 1), arc);
        }
    }

    /** {@code blindness} is how many times in four a heuristic takes the move for cheaper than it is. */
    private Arc arc(int from, int to, double cost, int blindness) {
        return new Arc(from, to, cost, relaxed(cost, blindness), relaxed(cost, blindness), false);
    }

    private double relaxed(double cost, int blindness) {
        if (random.nextInt(4) >= blindness || shown.hasParity()) {
            return cost;
        }
        boolean free = shown.has(Trait.ZERO_ON_THE_WAY) && (blindness == 4 || chance(2));
        return free ? 0 : Math.min(cost, costs[random.nextInt(1 + random.nextInt(costs.length))]);
    }

    private double anyCost() {
        return costs[random.nextInt(costs.length)];
    }

    /** The least cost that covers a distance, or one beside it. */
    private double near(double distance) {
        int place = 0;
        while (place < costs.length - 1 && costs[place] < distance) {
            place++;
        }
        return costs[Math.max(0, Math.min(costs.length - 1, place + random.nextInt(3) - 1))];
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }
}
