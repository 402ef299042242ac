package frontier.catalog.algorithms;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.catalog.algorithms.bidirectional.Bidirectional;
import frontier.catalog.algorithms.bidirectional.Floor;
import frontier.search.SearchResult;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.RandomSpaces;
import frontier.testing.Searches;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.HopcroftKarpMaximumCardinalityBipartiteMatching;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.junit.jupiter.api.Test;

class FloorTest {
    /** By Kőnig's theorem the least cover of the pairs is as large as their greatest matching. */
    @Test
    void isTheLeastCoverOfThePairsThatMustBeExpandedAndNoReferenceIsBelowIt() {
        int aboveZero = 0;
        for (long seed = 0; seed < 1200; seed++) {
            Space space = RandomSpaces.of(seed);
            double cost = RandomSpaces.optimalCost(space);
            SearchResult floor = Searches.run(Floor.REFERENCE, space);
            assertThat(floor.finished()).as("seed %d", seed).isEqualTo(cost >= 0);
            if (cost >= 0) {
                assertThat(floor.expansions()).as("seed %d", seed).isEqualTo(greatestMatching(space, cost - 1e-11));
                assertThat(List.of(BestFirst.ASTAR, Bidirectional.BIASTAR, Bidirectional.MM, Bidirectional.BIBS))
                        .allMatch(reference -> Searches.run(reference, space).expansions() >= floor.expansions());
                aboveZero += floor.expansions() > 0 ? 1 : 0;
            }
        }
        assertThat(aboveZero).isGreaterThan(300);
    }

    /** A backward state goes by the complement of its number. */
    private static int greatestMatching(Space space, double below) {
        Graph<Integer, DefaultEdge> pairs = new SimpleGraph<>(DefaultEdge.class);
        List<Set<Integer>> sides = new ArrayList<>();
        double[][] g = new double[2][];
        for (Side side : Side.values()) {
            g[side.ordinal()] = RandomSpaces.bellmanFord(space, side);
            Set<Integer> states = new HashSet<>();
            for (int state = 0; state < space.size(); state++) {
                if (g[side.ordinal()][state] + space.estimate(side, state) < below) {
                    states.add(side == Side.FORWARD ? state : ~state);
                }
            }
            states.forEach(pairs::addVertex);
            sides.add(states);
        }
        for (int u : sides.get(0)) {
            sides.get(1).stream().filter(v -> g[0][u] + g[1][~v] < below).forEach(v -> pairs.addEdge(u, v));
        }
        return new HopcroftKarpMaximumCardinalityBipartiteMatching<>(pairs, sides.get(0), sides.get(1))
                .getMatching()
                .getEdges()
                .size();
    }
}
