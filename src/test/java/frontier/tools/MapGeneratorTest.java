package frontier.tools;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.domain.GridSpace;
import frontier.judge.References;
import frontier.problemset.Instance;
import frontier.problemset.ProblemSet;
import frontier.testing.Sets;
import frontier.verify.SetWarnings;
import org.junit.jupiter.api.Test;

class MapGeneratorTest {
    @Test
    void theBundledMapsAreWhatTheGeneratorDraws() {
        MapGenerator.files()
                .forEach((name, text) ->
                        assertThat(Sets.PATHFINDING.resolve(name)).hasContent(text));
    }

    @Test
    void eachTaskHasThirtyVisibleGridInstancesWithTheEdgeCases() {
        ProblemSet set = Sets.pathfinding();
        assertThat(SetWarnings.of(set, new References())).isEmpty();
        assertThat(set.tasks()).hasSize(3).allSatisfy(task -> {
            assertThat(task.instances()).anyMatch(Instance::hidden);
            assertThat(task.instances())
                    .filteredOn(instance -> !instance.hidden() && instance.space() instanceof GridSpace)
                    .hasSize(30)
                    .extracting(instance -> instance.listedCost().orElseThrow())
                    .contains(0.0, -1.0);
        });
    }
}
