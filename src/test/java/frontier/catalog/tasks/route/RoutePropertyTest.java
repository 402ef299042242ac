package frontier.catalog.tasks.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frontier.api.Cell;
import frontier.api.Point;
import frontier.catalog.domains.mesh.MeshFile;
import frontier.catalog.tasks.route.rules.Flaw;
import frontier.catalog.tasks.route.rules.RouteTask;
import frontier.catalog.tasks.route.rules.Trip;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Verdict;
import frontier.space.Plane;
import frontier.space.Polygons;
import frontier.tools.Meshes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.relateng.RelateNG;
import org.locationtech.jts.operation.relateng.RelatePredicate;

/** The judge against brute force, on small random ground. {@code -Dfrontier.seeds=20} tries twenty times as much. */
class RoutePropertyTest {
    private static final int ROUNDS = Integer.getInteger("frontier.seeds", 1);

    /** The seed of a mesh in which sight runs along a side that rounding has dented, and could go round for ever. */
    private static final int DENTED = 462;

    private static final RouteTask PLAIN = new RouteTask(Double.POSITIVE_INFINITY, false, false);
    private static final RouteTask SMOOTH = new RouteTask(Double.POSITIVE_INFINITY, true, false);
    private static final RouteTask TAUT = new RouteTask(Double.POSITIVE_INFINITY, false, true);

    /** A map with many diagonal pairs, and two open cells. */
    private record Yard(BruteForce brute, List<Cell> open, Cell start, Cell goal) {
        static Yard draw(Random random) {
            int width = 3 + random.nextInt(5);
            double density = 0.1 + 0.3 * random.nextDouble();
            List<String> rows = new ArrayList<>();
            List<Cell> open = new ArrayList<>();
            for (int y = 0, height = 3 + random.nextInt(5); y < height; y++) {
                StringBuilder row = new StringBuilder();
                for (int x = 0; x < width; x++) {
                    boolean isOpen = open.isEmpty() || random.nextDouble() > density;
                    row.append(isOpen ? '.' : '@');
                    open.addAll(isOpen ? List.of(new Cell(x, y)) : List.of());
                }
                rows.add(row.toString());
            }
            return new Yard(
                    new BruteForce(rows),
                    open,
                    open.get(random.nextInt(open.size())),
                    open.get(random.nextInt(open.size())));
        }

        Trip grid() {
            return Routes.onGrid(String.join("/", brute.rows()), start, goal);
        }

        /** Two triangles a cell, which gives vertices on no wall. They are merged in half of the meshes. */
        String mesh(Random random, Function<Point, Point> place) {
            List<List<Point>> triangles = new ArrayList<>();
            for (Cell cell : open) {
                List<Point> square = Stream.of(0, 1, 3, 2)
                        .map(i -> new Point(cell.x() + (i & 1), cell.y() + (i >> 1)))
                        .collect(Collectors.toCollection(ArrayList::new));
                Collections.rotate(square, random.nextInt(2));
                triangles.add(square.subList(0, 3));
                triangles.add(List.of(square.get(2), square.get(3), square.get(0)));
            }
            List<List<Point>> polygons = random.nextBoolean() ? triangles : Meshes.merged(triangles);
            return Meshes.file(
                    2 + random.nextInt(2),
                    polygons.stream()
                            .map(corners -> corners.stream().map(place).toList())
                            .toList());
        }

        /** Most of its points are corners, so that it grazes them, runs along walls and aims at gaps. */
        List<Point> route(Random random, Trip trip) {
            List<Point> route = new ArrayList<>(List.of(trip.start()));
            for (int left = random.nextInt(4); left > 0; left--) {
                Cell cell = open.get(random.nextInt(open.size()));
                int parts = random.nextInt(4) == 0 ? 4 : 1;
                Point next = new Point(
                        cell.x() + random.nextInt(parts + 1) / (double) parts,
                        cell.y() + random.nextInt(parts + 1) / (double) parts);
                if (!next.equals(route.get(route.size() - 1)) && !next.equals(trip.goal())) {
                    route.add(next);
                }
            }
            if (!route.equals(List.of(trip.goal()))) {
                route.add(trip.goal());
            }
            return route;
        }
    }

    /** A rotation whose results no double holds exactly, so that points in line are only nearly so. */
    private static Point turned(Point point) {
        return new Point(0.8 * point.x() - 0.6 * point.y() + 0.1, 0.6 * point.x() + 0.8 * point.y() - 0.3);
    }

    private static List<Point> asFloats(List<Point> route) {
        return route.stream()
                .map(point -> new Point((float) point.x(), (float) point.y()))
                .toList();
    }

    @Test
    void theShortestRouteIsThatOfTheVisibilityGraph() {
        int withoutRoute = 0;
        for (int seed : IntStream.concat(IntStream.of(DENTED), IntStream.range(0, 300 * ROUNDS))
                .toArray()) {
            Random random = new Random(seed);
            Yard yard = Yard.draw(random);
            Trip grid = yard.grid();
            double expected = yard.brute.shortest(grid.start(), grid.goal());
            withoutRoute += expected < 0 ? 1 : 0;
            Trip mesh = Routes.onMesh(
                    yard.mesh(random, RoutePropertyTest::turned), turned(grid.start()), turned(grid.goal()));
            for (Trip trip : List.of(grid, mesh)) {
                assertThat(Routes.shortest(trip)).as("seed %d", seed).isCloseTo(expected, within(1e-9));
                Ruling ruling = new RouteTask(1, true, true).rule(trip, asFloats(ShortestRoute.of(trip)), expected);
                assertThat(ruling.verdict())
                        .as("seed %d: %s", seed, ruling.message())
                        .isEqualTo(Verdict.ACCEPTED);
            }
        }
        assertThat(withoutRoute).isBetween(10 * ROUNDS, 150 * ROUNDS);
    }

    @Test
    void anEndMayBeOnAWallThatRoundingHasMoved() {
        for (int seed = 0; seed < 200 * ROUNDS; seed++) {
            Random random = new Random(seed);
            Yard yard = Yard.draw(random);
            Point start = new Point(yard.start.x() + 0.25, yard.start.y() + random.nextInt(2));
            Point goal = random.nextBoolean()
                    ? new Point(yard.goal.x() + 0.75, yard.goal.y())
                    : new Point(yard.goal.x(), yard.goal.y() + 0.25);
            Trip mesh = Routes.onMesh(yard.mesh(random, RoutePropertyTest::turned), turned(start), turned(goal));
            double expected = yard.brute.shortest(start, goal);
            assertThat(Routes.shortest(mesh)).as("seed %d", seed).isCloseTo(expected, within(1e-9));
            assertThat(PLAIN.rule(mesh, ShortestRoute.of(mesh), expected).message())
                    .as("seed %d", seed)
                    .isEmpty();
        }
    }

    @Test
    void aRouteIsLegalAndSmoothExactlyWhenTheWrittenRuleSaysSo() {
        Map<String, Integer> seen = new TreeMap<>();
        for (int seed = 0; seed < 150 * ROUNDS; seed++) {
            Random random = new Random(seed);
            Yard yard = Yard.draw(random);
            Trip grid = yard.grid();
            Trip mesh = Routes.onMesh(
                    yard.mesh(random, RoutePropertyTest::turned), turned(grid.start()), turned(grid.goal()));
            for (int i = 0; i < 30; i++) {
                List<Point> route = yard.route(random, grid);
                boolean legal = yard.brute.isLegal(route);
                boolean smooth = IntStream.range(2, route.size())
                        .allMatch(at -> yard.brute.touches(route.get(at - 2), route.get(at)));
                Optional<Verdict> expected =
                        Optional.ofNullable(!legal ? Verdict.WRONG_ANSWER : smooth ? null : Verdict.SUBOPTIMAL);
                Optional<Flaw> flaw = SMOOTH.flawOf(grid, route);
                assertThat(flaw.map(Flaw::verdict))
                        .as("%s on %s: %s", route, yard.brute, flaw)
                        .isEqualTo(expected);
                Optional<Flaw> onMesh = SMOOTH.flawOf(
                        mesh,
                        asFloats(route.stream().map(RoutePropertyTest::turned).toList()));
                assertThat(onMesh.map(Flaw::verdict))
                        .as("%s on the mesh of %s: %s", route, yard.brute, onMesh)
                        .isEqualTo(expected);
                Stream.concat(flaw.stream(), onMesh.stream())
                        .forEach(
                                one -> assertThat(one.marks()).as(one.message()).hasSizeGreaterThan(1));
                boolean grazes = IntStream.range(1, route.size())
                        .anyMatch(at -> yard.brute.touches(route.get(at - 1), route.get(at)));
                seen.merge(
                        flaw.map(one -> one.message().contains("seam")
                                        ? "seam"
                                        : one.diagnosis().code())
                                .orElse(grazes ? "grazes" : "clear"),
                        1,
                        Integer::sum);
            }
        }
        assertThat(seen)
                .containsOnlyKeys(
                        "clear",
                        "grazes",
                        "seam",
                        "crosses-obstacle",
                        "slips-between-obstacles",
                        "keeps-needless-point")
                .allSatisfy((kind, count) -> assertThat(count).as(kind).isGreaterThan(10));
    }

    /** Open ground less some triangles, none of which touches another or the border. */
    private static Geometry field(Random random) {
        Geometry ground = Meshes.SHAPES.toGeometry(new Envelope(0, 31, 0, 21));
        for (int plot = 0; plot < 6; plot++) {
            int left = 1 + 10 * (plot % 3);
            int top = 1 + 10 * Math.floorDiv(plot, 3);
            Geometry obstacle =
                    Meshes.shape(Stream.generate(() -> new Point(left + random.nextInt(10), top + random.nextInt(10)))
                            .limit(3)
                            .toList());
            ground = obstacle.getArea() > 0 ? ground.difference(obstacle) : ground;
        }
        return ground;
    }

    @Test
    void onSlantedWallsItAgreesWithAGeometryLibrary() {
        for (int seed = 0; seed < 25 * ROUNDS; seed++) {
            Random random = new Random(seed);
            Geometry ground = field(random);
            RelateNG prepared = RelateNG.prepare(ground);
            BiPredicate<Point, Point> sees = (a, b) -> a.equals(b)
                    || prepared.evaluate(
                            Meshes.SHAPES.createLineString(
                                    new Coordinate[] {new Coordinate(a.x(), a.y()), new Coordinate(b.x(), b.y())}),
                            RelatePredicate.covers());
            List<Point> corners = Stream.of(ground.getCoordinates())
                    .map(one -> new Point(one.x, one.y))
                    .toList();
            List<List<Point>> triangles = Meshes.triangles(ground);
            String file = Meshes.file(3, seed % 2 == 0 ? triangles : Meshes.merged(triangles));
            Trip trip = Routes.onMesh(
                    file, corners.get(random.nextInt(corners.size())), new Point(30.5, random.nextInt(21)));
            assertThat(Routes.shortest(trip))
                    .as("seed %d", seed)
                    .isCloseTo(BruteForce.shortest(trip.start(), trip.goal(), corners, sees), within(1e-9));
            for (Point corner : corners) {
                assertThat(PLAIN.flawOf(trip, List.of(trip.start(), corner, trip.goal()))
                                .isEmpty())
                        .as("seed %d, by %s", seed, corner)
                        .isEqualTo(sees.test(trip.start(), corner) && sees.test(corner, trip.goal()));
            }
        }
    }

    /** A random walk that passes no polygon twice. */
    private static List<Integer> corridor(Polygons ground, Random random) {
        List<Integer> corridor = new ArrayList<>(List.of(random.nextInt(ground.size())));
        while (true) {
            int last = corridor.get(corridor.size() - 1);
            int[] ways = IntStream.range(ground.firstEdge(last), ground.endEdge(last))
                    .map(ground::across)
                    .filter(next -> next >= 0 && !corridor.contains(next))
                    .toArray();
            if (ways.length == 0) {
                return corridor;
            }
            corridor.add(ways[random.nextInt(ways.length)]);
        }
    }

    private static Point inside(List<Point> corners) {
        return Plane.between(Plane.between(corners.get(0), corners.get(1), 0.5), corners.get(2), 0.25);
    }

    @Test
    void theShortestRouteInAnyCorridorIsTautAndADetourIsNot() {
        int longer = 0;
        int refused = 0;
        for (int seed = 0; seed < 120 * ROUNDS; seed++) {
            Random random = new Random(seed);
            String file = seed % 2 == 0
                    ? Meshes.file(2, Meshes.triangles(field(random)))
                    : Yard.draw(random).mesh(random, point -> point);
            Polygons ground = MeshFile.read("a.mesh", file);
            List<List<Point>> corridor =
                    corridor(ground, random).stream().map(ground::corners).toList();
            Point start = inside(corridor.get(0));
            Point goal = inside(corridor.get(corridor.size() - 1));
            List<Point> pulled = ShortestRoute.of(Routes.onMesh(Meshes.file(2, corridor), start, goal));
            Trip trip = Routes.onMesh(file, start, goal);
            assertThat(TAUT.flawOf(trip, asFloats(pulled))).as("seed %d", seed).isEmpty();
            longer += Plane.length(pulled) > Routes.shortest(trip) + 0.01 ? 1 : 0;

            // Where every vertex is on a wall, no corridor turns at one that could be left out without rounding an
            // obstacle.
            for (Point corner : seed % 2 == 0 && pulled.size() > 1 ? corridor.get(0) : List.<Point>of()) {
                List<Point> detour = new ArrayList<>(pulled);
                detour.add(1, corner);
                if (ground.distance(ground.polygonAt(start), pulled.get(1)) == 0
                        && !corner.equals(pulled.get(1))
                        && Plane.cross(start, corner, pulled.get(1)) != 0) {
                    assertThat(TAUT.flawOf(trip, detour).map(Flaw::diagnosis))
                            .as("seed %d", seed)
                            .contains(Diagnosis.TURNS_IN_THE_OPEN);
                    refused++;
                }
            }
        }
        assertThat(longer).isGreaterThan(10);
        assertThat(refused).isGreaterThan(10);
    }
}
