package frontier.catalog.algorithms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.catalog.algorithms.bidirectional.Bidirectional;
import frontier.search.SearchResult;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.RandomSpaces;
import frontier.testing.Searches;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReferencePropertiesTest {
    private static final int SEEDS = 3000;

    @Test
    void referencesAgreeWithBellmanFord() {
        Set<Double> signs = new HashSet<>();
        for (long seed = 0; seed < SEEDS; seed++) {
            Space space = RandomSpaces.of(seed);
            double optimal = RandomSpaces.optimalCost(space);
            signs.add(Math.signum(optimal));
            for (SearchResult result : List.of(
                    Searches.run(BestFirst.UCS, space),
                    Searches.run(BestFirst.ASTAR, space),
                    Searches.run(Bidirectional.BIASTAR, space),
                    Searches.run(Bidirectional.MM, space))) {
                assertThat(result.cost()).as("seed %d", seed).isCloseTo(optimal, within(1e-9));
            }
        }
        assertThat(signs).as("unsolvable, free and ordinary problems all occur").hasSize(3);
    }

    @Test
    void mmNeverExpandsPastTheMiddle() {
        int expansions = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            Space space = RandomSpaces.of(seed);
            double optimal = RandomSpaces.optimalCost(space);
            if (optimal >= 0) {
                Watched watched = new Watched(space, new ArrayList<>());
                SearchResult result = Searches.run(Bidirectional.MM, watched);
                assertThat(watched.expandedG)
                        .as("seed %d", seed)
                        .hasSize((int) result.expansions())
                        .allMatch(g -> g <= optimal / 2 + 1e-9);
                expansions += watched.expandedG.size();
            }
        }
        assertThat(expansions).isGreaterThan(SEEDS);
    }

    /** Notes the true g of each state that is expanded. */
    private record Watched(Space space, List<double[]> g, List<Double> expandedG) implements Space {
        Watched(Space space, List<Double> expandedG) {
            this(
                    space,
                    Stream.of(Side.values())
                            .map(side -> RandomSpaces.bellmanFord(space, side))
                            .toList(),
                    expandedG);
        }

        @Override
        public void expand(Side side, int state, Moves out) {
            expandedG.add(g.get(side.ordinal())[state]);
            space.expand(side, state, out);
        }

        @Override
        public int start() {
            return space.start();
        }

        @Override
        public boolean isGoal(int state) {
            return space.isGoal(state);
        }

        @Override
        public int goal() {
            return space.goal();
        }

        @Override
        public int size() {
            return space.size();
        }

        @Override
        public double estimate(Side side, int state) {
            return space.estimate(side, state);
        }

        @Override
        public double leastStepCost() {
            return space.leastStepCost();
        }

        @Override
        public String describe(int state) {
            return space.describe(state);
        }
    }
}
