package frontier.engine.viewer.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.catalog.BuiltIn;
import frontier.common.BadFileException;
import frontier.engine.extension.Domain.Question;
import frontier.engine.problemset.Instance;
import frontier.testing.Sets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OracleTest {
    private static final Oracle ORACLE = new Oracle(BuiltIn.CATALOG);
    private static final List<Instance> INSTANCES = Sets.read(
                    """
                    title: Four domains
                    tasks:
                      - {id: a, class: A, kind: solver, algorithm: astar, points: 1, instances: [
                          {grid: yard.map, cases: ["0,0,3,0"], diagonal: 1.5, cutCorners: false},
                          {pacman: row.lay, goal: food},
                          {puzzle: "1 2 / _ 3"},
                          {graph: {start: S, goals: [G], edges: [S A 2, A G 3, S G 9, S X 1], toGoal: {S: 4, A: 2}}}]}
                    """,
                    Map.of(
                            "yard.map",
                            "type octile\nheight 2\nwidth 4\nmap\n.@..\n....\n",
                            "row.lay",
                            "%%%%%%\n%.P .%\n%%%%%%\n"))
            .tasks()
            .get(0)
            .instances();

    private static Reply ask(String domain, String state, String goal) {
        int index = List.of("grid", "maze", "puzzle", "graph").indexOf(domain);
        return ORACLE.ask(INSTANCES.get(index).definition(), new Question(state, goal));
    }

    @Test
    void aCell() {
        Reply reply = ask("grid", "0 0", null);
        assertThat(reply.asked()).isEqualTo(new Question("(0, 0)", "(3, 0)"));
        assertThat(reply.successors()).extracting(Reply.Successor::state).containsExactly("(0, 1)");
        assertThat(reply.estimates()).containsEntry("octile", 3.0);
        assertThat(reply.distance()).isEqualTo(4.5);
        assertThat(ask("grid", "(2, 1)", "3,0").estimates())
                .containsEntry("octile", 1.5)
                .containsEntry("manhattan", 2.0);
    }

    @Test
    void pacmanEatsAsHeFollowsASuccessor() {
        Reply reply = ask("maze", null, null);
        assertThat(reply.distance()).isEqualTo(4);
        assertThat(reply.estimates()).containsEntry("dots", 2.0).containsEntry("maze", 2.0);
        Question west = reply.successors().get(1).question();
        assertThat(west).isEqualTo(new Question("(1, 1)", "4,1"));
        assertThat(ask("maze", west.state(), west.goal()).distance()).isEqualTo(3);
        assertThat(ask("maze", "3, 1", "").isGoal()).isTrue();
    }

    @Test
    void anyBoard() {
        Reply reply = ask("puzzle", "8 6 7 / 2 5 4 / 3 _ 1", "1 2 3 / 4 5 6 / 7 8 _");
        assertThat(reply.distance()).isEqualTo(31);
        assertThat(reply.estimates()).containsEntry("manhattan", 21.0).containsKeys("x-y", "pattern-database");
        assertThat(reply.successors()).extracting(Reply.Successor::action).containsExactly("Up", "Left", "Right");
        assertThat(ask("puzzle", "2 1 / 3 _", "1 2 / 3 _").isDeadEnd()).isTrue();
    }

    @Test
    void aHardBoardStillGetsItsEstimates() {
        Reply reply =
                ask("puzzle", "_ 15 14 13 12 11 10 9 / 8 7 6 5 4 3 2 1", "1 2 3 4 5 6 7 8 / 9 10 11 12 13 14 15 _");
        assertThat(reply.distance()).isNull();
        assertThat(reply.estimates()).containsKey("linear-conflict").doesNotContainKey("x-y");
    }

    @Test
    void aVertex() {
        assertThat(ask("graph", "S", null).distance()).isEqualTo(5);
        assertThat(ask("graph", " A ", null).estimates()).containsEntry("toGoal", 2.0);
        assertThat(ask("graph", "X", null).isDeadEnd()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grid   | 1, 0            |           | Cell: (1, 0) is a wall.
            grid   | 0, 0            | 4, -1     | Goal: (4, -1) is outside the map, where x is 0 to 3 and y is 0 to 1.
            grid   | 99999999999, 0  |           | is not a cell
            grid   | 0,0 0,1         |           | give one cell
            maze   | 2, 1            | 3, 1      | this maze has no target at (3, 1).
            puzzle | 1 2 / 3 4       |           | has 0 blanks
            puzzle | 1 2 3 _         |           | it is 2 by 2, but the board is 1 by 4
            puzzle | 1 2 / 2 _       | 1 1 / 2 _ | the same tiles
            graph  | Q               |           | this graph has no state "Q".
            """)
    void aSlipIsExplained(String domain, String state, String goal, String message) {
        assertThatThrownBy(() -> ask(domain, state, goal))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(message);
    }
}
