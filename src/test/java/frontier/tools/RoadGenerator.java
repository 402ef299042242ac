package frontier.tools;

import frontier.domains.graph.Arcs;
import frontier.domains.graph.Network;
import frontier.domains.graph.NetworkEstimate;
import frontier.domains.graph.NetworkSpace;
import frontier.domains.graph.VertexNames;
import frontier.search.CostTable;
import frontier.search.Distances;
import frontier.space.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Draws the island of the roads set from a fixed seed: towns, lanes, motorways, two lakes, a river with three bridges, and
 * an islet. To write its files again, after {@code mvn test-compile}:
 *
 * <pre>java -cp target/classes:target/test-classes frontier.tools.RoadGenerator problems/roads</pre>
 */
public final class RoadGenerator {
    /** In metres, as all lengths are. */
    private record Spot(int x, int y) {
        double to(Spot other) {
            return Math.sqrt((double) (x - other.x) * (x - other.x) + (double) (y - other.y) * (y - other.y));
        }
    }

    private record Road(int from, int to) {}

    private static final Spot MIDDLE = new Spot(75_000, 50_000);
    private static final Spot ISLET = new Spot(139_000, 91_000);
    private static final List<Spot> LAKES = List.of(new Spot(45_000, 55_000), new Spot(105_000, 40_000));
    private static final List<Integer> BRIDGES = List.of(24_000, 52_000, 78_000);
    private static final List<Spot> TOWNS = List.of(
            new Spot(24_000, 40_000),
            new Spot(52_000, 26_000),
            new Spot(98_000, 22_000),
            new Spot(126_000, 50_000),
            new Spot(98_000, 72_000),
            new Spot(52_000, 76_000),
            new Spot(70_000, 50_000));

    private static final int TOWN_RADIUS = 6000;
    private static final int LONGEST_ROAD = 3200;
    private static final int TRIES = 16_000;
    private static final int SOLVABLE_TRIPS = 18;

    private final Random random = new Random(15);
    private final List<Spot> spots = new ArrayList<>();
    private final List<Road> roads = new ArrayList<>();
    private final Set<Road> motorways = new HashSet<>();

    private RoadGenerator() {}

    public static void main(String[] args) throws IOException {
        for (Map.Entry<String, String> file : files().entrySet()) {
            Files.writeString(Path.of(args[0], file.getKey()), file.getValue());
        }
    }

    static Map<String, String> files() {
        RoadGenerator island = new RoadGenerator();
        island.scatterJunctions();
        island.joinNeighbours();
        for (int town = 0; town < TOWNS.size(); town++) {
            island.buildMotorway(TOWNS.get(town), TOWNS.get((town + 1) % TOWNS.size()));
        }
        island.makeStreetsOneWay();
        island.dropWhatIsCutOff();
        return Map.of("junctions.csv", island.junctions(), "roads.csv", island.roads(), "trips.csv", island.trips());
    }

    private static boolean isLand(Spot spot) {
        double dx = (spot.x - MIDDLE.x) / 66_000.0;
        double dy = (spot.y - MIDDLE.y) / 42_000.0;
        double angle = StrictMath.atan2(dy, dx);
        double coast = 1 + 0.09 * StrictMath.sin(3 * angle + 1) + 0.06 * StrictMath.sin(7 * angle);
        return isOnIslet(spot)
                || (dx * dx + dy * dy < coast * coast && LAKES.stream().allMatch(lake -> lake.to(spot) > 10_000));
    }

    private static boolean isOnIslet(Spot spot) {
        return ISLET.to(spot) < 3500;
    }

    /** Negative to the west of the river. */
    private static double fromRiver(Spot spot) {
        return spot.x - (80_000 + 6000 * StrictMath.sin(spot.y / 11_000.0));
    }

    private static boolean isByABridge(Spot spot) {
        return BRIDGES.stream().anyMatch(y -> Math.abs(spot.y - y) < 1200);
    }

    private static double fromTown(Spot spot) {
        return TOWNS.stream().mapToDouble(spot::to).min().orElseThrow();
    }

    /** Every third try is near a town, where junctions may lie closer together. */
    private void scatterJunctions() {
        for (int i = 0; i < TRIES; i++) {
            Spot town = TOWNS.get(random.nextInt(TOWNS.size()));
            Spot spot = i % 3 == 0
                    ? new Spot(
                            town.x + (int) (3500 * random.nextGaussian()),
                            town.y + (int) (3500 * random.nextGaussian()))
                    : new Spot(random.nextInt(2 * MIDDLE.x), random.nextInt(2 * MIDDLE.y));
            double room = Math.min(1050, 300 + 0.07 * fromTown(spot));
            boolean dry = isLand(spot) && (Math.abs(fromRiver(spot)) > 1700 || isByABridge(spot));
            if (dry && spots.stream().allMatch(other -> other.to(spot) > room)) {
                spots.add(spot);
            }
        }
        spots.sort(Comparator.comparingInt(Spot::x).thenComparingInt(Spot::y));
    }

    /** Two junctions are joined unless a third is clearly nearer to both. */
    private void joinNeighbours() {
        for (int from = 0; from < spots.size(); from++) {
            Spot here = spots.get(from);
            int[] near = IntStream.range(0, spots.size())
                    .filter(other -> here.to(spots.get(other)) < LONGEST_ROAD)
                    .toArray();
            for (int to : near) {
                Spot there = spots.get(to);
                double detour = 0.93 * here.to(there);
                if (from != to
                        && IntStream.of(near)
                                .mapToObj(spots::get)
                                .noneMatch(third -> Math.max(third.to(here), third.to(there)) < detour)) {
                    roads.add(new Road(from, to));
                }
            }
        }
    }

    private void buildMotorway(Spot from, Spot to) {
        int[] parents = new int[spots.size()];
        int start = nearest(from);
        Distances.from(space(this::length), Side.FORWARD, new int[] {start}, (tail, head) -> {
            parents[head] = tail;
            return true;
        });
        for (int at = nearest(to); at != start; at = parents[at]) {
            motorways.add(new Road(at, parents[at]));
            motorways.add(new Road(parents[at], at));
        }
    }

    private void makeStreetsOneWay() {
        Set<Road> barred = new HashSet<>();
        for (Road road : roads) {
            boolean street = fromTown(spots.get(road.from)) < TOWN_RADIUS && !motorways.contains(road);
            if (street && !barred.contains(new Road(road.to, road.from)) && random.nextInt(6) == 0) {
                barred.add(road);
            }
        }
        roads.removeIf(barred::contains);
    }

    /** Keeps the islet, and the junctions that can be driven to and from the first town. */
    private void dropWhatIsCutOff() {
        int[] town = {nearest(TOWNS.get(0))};
        CostTable out = Distances.from(space(this::length), Side.FORWARD, town, (from, to) -> true);
        CostTable back = Distances.from(space(this::length), Side.BACKWARD, town, (from, to) -> true);
        List<Spot> kept = new ArrayList<>();
        int[] numbers = new int[spots.size()];
        for (int old = 0; old < numbers.length; old++) {
            boolean keeps = Double.isFinite(out.get(old) + back.get(old)) || isOnIslet(spots.get(old));
            numbers[old] = keeps ? kept.size() : -1;
            if (keeps) {
                kept.add(spots.get(old));
            }
        }
        List<Road> fast = List.copyOf(motorways);
        motorways.clear();
        fast.forEach(road -> motorways.add(new Road(numbers[road.from], numbers[road.to])));
        roads.replaceAll(road -> new Road(numbers[road.from], numbers[road.to]));
        roads.removeIf(road -> road.from < 0 || road.to < 0);
        spots.clear();
        spots.addAll(kept);
    }

    private int nearest(Spot spot) {
        return IntStream.range(0, spots.size())
                .boxed()
                .min(Comparator.comparingDouble(one -> spot.to(spots.get(one))))
                .orElseThrow();
    }

    private double length(Road road) {
        return spots.get(road.from).to(spots.get(road.to));
    }

    /** At 90 km/h on a motorway, 45 in a town and 63 elsewhere. */
    private double seconds(Road road) {
        double fromTown = Math.min(fromTown(spots.get(road.from)), fromTown(spots.get(road.to)));
        return Math.ceil(length(road) / (motorways.contains(road) ? 25 : fromTown < TOWN_RADIUS ? 12.5 : 17.5));
    }

    private NetworkSpace space(ToDoubleFunction<Road> cost) {
        Arcs arcs = new Arcs(
                roads.stream().mapToInt(Road::from).toArray(),
                roads.stream().mapToInt(Road::to).toArray(),
                roads.stream().mapToDouble(cost).toArray());
        Network network = new Network(new VertexNames.Counted(0, spots.size()), arcs, new double[0]);
        return new NetworkSpace(network, 0, 0, NetworkEstimate.ZERO);
    }

    private String junctions() {
        StringBuilder text = new StringBuilder("id,x,y\n");
        for (int id = 0; id < spots.size(); id++) {
            text.append(id + "," + spots.get(id).x + "," + spots.get(id).y + "\n");
        }
        return text.toString();
    }

    private String roads() {
        StringBuilder text = new StringBuilder("from,to,cost\n");
        roads.forEach(road -> text.append(road.from + "," + road.to + "," + (long) seconds(road) + "\n"));
        return text.toString();
    }

    /** A trip to nowhere, one from the islet, and then random ones from the shortest to the longest. */
    private String trips() {
        record Trip(int start, int goal, double cost) {}
        NetworkSpace space = space(this::seconds);
        int town = nearest(TOWNS.get(0));
        List<Trip> trips = new ArrayList<>(List.of(new Trip(town, town, 0), new Trip(nearest(ISLET), town, -1)));
        while (trips.size() < SOLVABLE_TRIPS + 2) {
            int start = random.nextInt(spots.size());
            int goal = random.nextInt(spots.size());
            double cost = Distances.from(space, Side.FORWARD, new int[] {start}, (from, to) -> true)
                    .get(goal);
            if (Double.isFinite(cost)) {
                trips.add(new Trip(start, goal, cost));
            }
        }
        trips.subList(2, trips.size()).sort(Comparator.comparingDouble(Trip::cost));
        StringBuilder text = new StringBuilder("start,goal,cost\n");
        trips.forEach(trip -> text.append(trip.start + "," + trip.goal + "," + (long) trip.cost + "\n"));
        return text.toString();
    }
}
