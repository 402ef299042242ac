package frontier.catalog.tasks.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frontier.api.Point;
import frontier.catalog.tasks.route.rules.RouteTask;
import frontier.catalog.tasks.route.rules.Trip;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Verdict;
import frontier.space.Definition;
import frontier.space.Plane;
import frontier.testing.SharedData;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shortest routes against published and independently computed lengths. {@code -Dfrontier.rows=all} takes every row. */
class RouteDataTest {
    private static final int EVERY = "all".equals(System.getProperty("frontier.rows")) ? 1 : 40;

    /** The strictest task: a shortest route must pass every rule. */
    private static final RouteTask STRICT = new RouteTask(1, true, true);

    private static void assertShortest(Definition problem, double expected, String row) {
        Trip trip = Trip.of(problem);
        List<Point> route = ShortestRoute.of(trip);
        double length = route.isEmpty() ? -1 : Plane.length(route);
        assertThat(length).as(row).isCloseTo(expected, within(1e-6));
        Ruling ruling = STRICT.rule(trip, route, length);
        assertThat(ruling.verdict()).as("%s: %s", row, ruling.message()).isEqualTo(Verdict.ACCEPTED);
    }

    private static List<Instance> instances(String entry, String ground, String cases) {
        return Routes.task("", entry, Map.of("ground", SharedData.text(ground), "cases", cases))
                .instances();
    }

    private static void assertTable(List<Map<String, String>> rows, List<Instance> instances) {
        assertThat(instances).hasSameSizeAs(rows);
        for (int i = 0; i < rows.size(); i++) {
            assertShortest(
                    instances.get(i).definition(),
                    Double.parseDouble(rows.get(i).get("length")),
                    rows.get(i).toString());
        }
    }

    @ParameterizedTest
    @CsvSource({"arena.map, movingai/arena.map, 160", "brc000d.map, alberta/dao-map/brc000d.map, 30"})
    void everyLengthBetweenCentres(String name, String map, int count) {
        List<Map<String, String>> rows = SharedData.table("any-angle/expected.tsv").stream()
                .filter(row -> row.get("map").equals(name))
                .toList();
        String cases = rows.stream()
                .map(row -> String.join(",", row.get("sx"), row.get("sy"), row.get("gx"), row.get("gy")))
                .collect(Collectors.joining("\n"));
        assertThat(rows).hasSize(count);
        assertTable(rows, instances("{grid: ground, cases: cases}", map, cases));
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena.mesh", "arena-merged.mesh"})
    void everyLengthOnTheArena(String mesh) {
        List<Instance> instances =
                instances("{mesh: ground, cases: cases}", "meshes/" + mesh, SharedData.text("meshes/arena.scen"));
        assertThat(instances)
                .hasSize(160)
                .as("the grid's costs are not compared")
                .allMatch(one -> one.listedCost() == null);
        assertTable(SharedData.table("meshes/arena-expected.tsv"), instances);
    }

    @Test
    void thePublishedLengthsOfIronHarvest() {
        List<Instance> instances = instances(
                "{mesh: ground, cases: cases}",
                "meshes/scene_mp_2p_01.mesh",
                SharedData.text("meshes/scene_mp_2p_01.mesh.scen"));
        assertThat(instances).hasSize(2000);
        for (int i = 0; i < instances.size(); i += EVERY) {
            assertShortest(
                    instances.get(i).definition(),
                    instances.get(i).listedCost(),
                    instances.get(i).origin());
        }
    }
}
