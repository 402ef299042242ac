package frontier.catalog.domains.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import frontier.catalog.domains.CheapestRoute;
import frontier.engine.extension.Solved;
import frontier.engine.judge.Fingerprints;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.space.Polygons;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.Sets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeshFileTest {
    /** A square in two triangles. Slashes stand for line breaks. */
    private static final String TWO =
            "mesh/2/4 2/0 0 3 0 1 -1/4 0 2 0 -1/4 4 3 0 1 -1/0 4 2 1 -1/3 0 1 2 1 -1 -1/3 0 2 3 -1 0 -1";

    /** The same, with a third triangle that cannot be crossed. */
    private static final String THREE =
            "mesh/3/5 3/0 0/4 0/4 4/0 4/8 2/0 3 2 5 3 -2 0 0/1 3 1 2 3 3 0 -1/1 3 1 3 4 0 2 0";

    private static Polygons read(String text) {
        return MeshFile.read("a.mesh", text.replace('/', '\n'));
    }

    private static Task task(String entry, String cases) {
        return Sets.read(
                        "{title: T, tasks: [{id: a, class: A, kind: solver, algorithm: astar, points: 1, instances: ["
                                + entry + "]}]}",
                        Map.of("a.mesh", TWO.replace('/', '\n'), "cases", cases.replace('/', '\n')))
                .tasks()
                .get(0);
    }

    @Test
    void bothVersionsAndAKitsCopyGiveTheSameMesh() {
        String written = MeshFile.write(read(TWO));
        assertThat(written).endsWith("1 3 1 2 3 2 0 0\n1 3 1 3 4 0 1 0\n");
        for (String text : List.of(
                THREE,
                written,
                TWO.replace('/', ' '),
                TWO.replace("/", "\r\n\r\n").replace(' ', '\t'))) {
            assertThat(MeshFile.write(read(text))).isEqualTo(written);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | mesh/            | type octile/     | line 1: a mesh begins with the word "mesh", not "type".
            2 | mesh/2           | mesh/1           | line 2: the version must be a whole number from 2 to 3
            2 | 2/4 2            | 2/4000000 2      | line 3: the number of vertices must be a whole number from 3 to 250,000
            2 | 2/4 2            | 2/4 3            | line 9: the file ends before the number of corners of polygon 2
            3 | 5 3/             | 5 3/7/           | the flag that says whether polygon 1 can be crossed
            3 | 0 2 0            | 0 2 0/end        | line 12: "end" comes after the last of the 3 polygons
            3 | /8 2             | /8,5 2           | line 8: the x of vertex 5 must be a number such as -12.5
            3 | /8 2             | /8 NaN           | line 8: the y of vertex 5
            3 | 1 3 1 2 3        | 1 3 0 2 3        | line 10: a vertex of polygon 2 must be a whole number from 1 to 5
            2 | 3 0 1 2 1 -1 -1  | 3 2 1 0 1 -1 -1  | line 8: polygon 0 goes clockwise
            2 | 3 0 1 2 1 -1 -1  | 3 0 1 2 -1 -1 1  | line 8: polygon 0 has polygon 1 across its edge from vertex 1 to vertex 2, but that one has no such edge
            3 | 1 3 4 0 2 0      | 1 3 4 0 -2 0     | line 10: polygon 2 has polygon 3 across its edge from vertex 3 to vertex 1, but that one, on line 11, does not
            3 | /4 0/            | /2 2/            | line 10: polygon 2 has no area
            3 | /4 0/            | /0 0/            | line 10: polygon 2 has two corners at one point
            3 | /8 2/0 3 2 5 3 -2 0 0 | /3 1/1 4 1 2 3 5 0 0 0 0 | line 9: polygon 1 is not convex
            3 | /8 2/0 3 2 5 3 -2 0 0 | /3 1/1 3 1 2 5 0 0 0     | line 9: polygon 1 overlaps polygon 2
            """)
    void tellsAMistakeWithItsLine(int version, String right, String wrong, String message) {
        assertThatThrownBy(() -> read((version == 2 ? TWO : THREE).replace(right, wrong)))
                .hasMessageStartingWith("a.mesh, line ")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3.5,1,1,3",
                "3,5;1;1;3;9",
                "gx,gy,sx,sy/1,3,3.5,1",
                "version 1/0\ta.mesh\t4\t4\t3.5\t1\t1\t3\t3.2"
            })
    void aSolverGoesOverTheMiddleOfTheSharedEdge(String cases) {
        Instance instance =
                task("{mesh: a.mesh, cases: cases}", cases).instances().get(0);
        Space space = instance.definition().open();
        Solved solved = CheapestRoute.of(space);
        assertThat(solved.actions()).containsExactly("to waypoint 0", "to the goal");
        assertThat(solved.cost()).isCloseTo(Math.hypot(1.5, 1) + Math.sqrt(2), within(1e-9));
        assertThat(space.estimate(Side.FORWARD, space.start())).isCloseTo(Math.hypot(2.5, 2), within(1e-12));
        assertThat(instance.listedCost()).isNull();
    }

    @Test
    void tellsEachBadCase() {
        assertThatThrownBy(() -> task(
                        "{mesh: a.mesh, cases: cases}", "1,1,5,1/1,x,1,1/1,1,1/#VALUE!,1,1,1/sx,sy,gx,gy/1,1,1,3,2,2"))
                .hasMessageContaining("cases, line 1: the goal (5, 1) is on no polygon")
                .hasMessageContaining("cases, line 2: sy must be a number")
                .hasMessageContaining("cases, line 3: expected")
                .hasMessageContaining("cases, line 4: this row begins with a spreadsheet's error")
                .hasMessageContaining("cases, line 6: this row has more values");
    }

    /** Assignments store these, so they must never change. */
    @Test
    void randomPairsAreThoseOfTheFirstRelease() {
        assertThat(Fingerprints.of(task("{mesh: a.mesh, random: 2}", "")))
                .containsExactly("56848b8330640c83", "645574da98eb7a19");
    }
}
