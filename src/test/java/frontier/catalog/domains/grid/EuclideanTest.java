package frontier.catalog.domains.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import frontier.engine.problemset.Task;
import frontier.search.Costs;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.Sets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EuclideanTest {
    private static Task task(String keys, String rules) {
        return Sets.read(
                        "{title: T, tasks: [{id: a, class: A, points: 1, %s, instances: [{grid: a.map, cases: ['0,0,4,3'], %s}]}]}"
                                .formatted(keys, rules),
                        Map.of("a.map", "type octile\nheight 5\nwidth 5\nmap\nSS...\nSSS@.\n.SSS.\n@.SS.\n.....\n"))
                .tasks()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moves: 8                        | 5
            moves: 4, diagonal: 1           | 5
            diagonal: 1.5, cutCorners: true | 5
            terrain: {S: 0.1}               | 0.5
            terrain: {S: 0.003, .: 7}       | 0.015
            """)
    void isTheStraightLineOnTheCheapestTerrainAndIsConsistent(String rules, double atStart) {
        Space space = task("kind: solver, algorithm: astar, heuristic: euclidean", rules)
                .instances()
                .get(0)
                .definition()
                .open();
        assertThat(space.estimate(Side.FORWARD, space.start())).isCloseTo(atStart, within(1e-8));
        Moves moves = new Moves();
        for (Side side : Side.values()) {
            for (int state = 0; state < space.size(); state++) {
                space.expand(side, state, moves);
                for (int i = 0; i < moves.size(); i++) {
                    assertThat(Costs.atMost(
                                    space.estimate(side, state), moves.cost(i) + space.estimate(side, moves.state(i))))
                            .isTrue();
                }
            }
        }
    }

    @Test
    void servesAHeuristicTaskAndIsRefusedWhereItWouldOverestimate() {
        assertThat(task("kind: heuristic, equals: euclidean, baselines: euclidean", "moves: 8")
                        .baselines())
                .containsExactly("euclidean");
        assertThatThrownBy(() -> task("kind: solver, algorithm: astar, heuristic: euclidean", "diagonal: 1"))
                .hasMessageContaining("euclidean overestimates where a diagonal move costs 1");
    }
}
