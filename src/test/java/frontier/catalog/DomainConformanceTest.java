package frontier.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.domains.row.RowDomain;
import frontier.engine.extension.Domain.Question;
import frontier.engine.problemset.Instance;
import frontier.engine.viewer.oracle.Oracle;
import frontier.search.Reachable;
import frontier.space.Definition;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.Searches;
import frontier.wire.DefinitionCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What the engine relies on in every domain. */
@ParameterizedClass
@MethodSource("frontier.catalog.Samples#domains")
class DomainConformanceTest {
    private static final int MOST_STATES = 500;

    private record Move(int from, String action, int to, double cost) {}

    private final List<Definition> problems;

    DomainConformanceTest(String domain) {
        problems = Samples.task(domain, BestFirstRules.ASTAR).instances().stream()
                .map(Instance::definition)
                .toList();
    }

    private static byte[] bytes(List<Definition> problems) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DefinitionCodec codec = new DefinitionCodec();
        for (Definition problem : problems) {
            codec.write(problem, new DataOutputStream(bytes));
        }
        return bytes.toByteArray();
    }

    private List<Definition> copies() throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes(problems)));
        DefinitionCodec codec = new DefinitionCodec();
        List<Definition> copies = new ArrayList<>();
        while (in.available() > 0) {
            copies.add(codec.read(in));
        }
        return copies;
    }

    private static List<Move> moves(Space space, Side side, int state) {
        Moves moves = new Moves();
        space.expand(side, state, moves);
        return IntStream.range(0, moves.size())
                .mapToObj(i -> side == Side.FORWARD
                        ? new Move(state, moves.action(i), moves.state(i), moves.cost(i))
                        : new Move(moves.state(i), moves.action(i), state, moves.cost(i)))
                .toList();
    }

    private static int[] states(Space space) {
        return Reachable.from(space, new int[] {space.start()}, MOST_STATES).stream()
                .toArray();
    }

    @Test
    void bytesRoundTrip() throws IOException {
        assertThat(bytes(copies())).isNotEmpty().isEqualTo(bytes(problems));
    }

    @Test
    void twoCopiesNumberStatesAlike() throws IOException {
        List<Definition> copies = copies();
        for (int i = 0; i < problems.size(); i++) {
            Space one = problems.get(i).open();
            Space other = copies.get(i).open();
            assertThat(states(other)).isEqualTo(states(one));
            assertThat(other.goal()).isEqualTo(one.goal());
            for (int state : states(one)) {
                Function<Space, List<?>> facts = space -> List.of(
                        space.describe(state),
                        space.isGoal(state),
                        space.estimate(Side.FORWARD, state),
                        moves(space, Side.FORWARD, state));
                assertThat(facts.apply(other)).isEqualTo(facts.apply(one));
                Space fresh = copies.get(i).open();
                assertThat(fresh.describe(fresh.unpack(one.pack(new int[] {state}))[0]))
                        .isEqualTo(one.describe(state));
            }
        }
    }

    @Test
    void predecessorsInvertSuccessors() {
        int checked = 0;
        for (Definition problem : problems) {
            Space space = problem.open();
            for (int state : states(space)) {
                for (Move move : moves(space, Side.FORWARD, state)) {
                    assertThat(moves(space, Side.BACKWARD, move.to)).contains(move);
                    assertThat(move.cost).isGreaterThanOrEqualTo(space.leastStepCost());
                    checked++;
                }
                for (Move move : moves(space, Side.BACKWARD, state)) {
                    assertThat(moves(space, Side.FORWARD, move.from)).contains(move);
                }
            }
        }
        assertThat(checked).isGreaterThan(5);
    }

    @Test
    void theOracleReadsItsOwnQuestionsAndFindsTheOptimum() {
        Oracle oracle = new Oracle(RowDomain.CATALOG);
        for (Definition problem : problems) {
            var reply = oracle.ask(problem, new Question(null, null));
            assertThat(reply.distance())
                    .isEqualTo(Searches.run(BestFirst.UCS, problem.open()).cost());
            assertThat(reply.estimates()).isNotEmpty();
            for (var successor : reply.successors()) {
                assertThat(oracle.ask(problem, successor.question()).asked()).isEqualTo(successor.question());
            }
        }
    }
}
