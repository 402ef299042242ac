package frontier.tools;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.BuiltIn;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.verify.SetWarnings;
import frontier.testing.Sets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MapGeneratorTest {
    @Test
    void theBundledMapsAreWhatTheGeneratorDraws() {
        MapGenerator.files()
                .forEach((name, text) ->
                        assertThat(Sets.PATHFINDING.resolve(name)).hasContent(text));
    }

    @Test
    void theBundledRoadsAreWhatTheGeneratorDraws() {
        RoadGenerator.files()
                .forEach((name, text) ->
                        assertThat(Path.of("problems", "roads", name)).hasContent(text));
    }

    @Test
    void theBundledMovementFilesAreWhatTheGeneratorDraws() {
        MovementGenerator.files()
                .forEach((name, text) ->
                        assertThat(Path.of("problems", "movement", name)).hasContent(text));
    }

    @Test
    void eachTaskHasThirtyVisibleGridInstancesWithTheEdgeCases() {
        ProblemSet set = Sets.pathfinding();
        assertThat(SetWarnings.of(set, new ReferenceSearches(BuiltIn.CATALOG))).isEmpty();
        assertThat(set.tasks().subList(0, 3)).allSatisfy(task -> {
            assertThat(task.instances()).anyMatch(Instance::hidden);
            assertThat(task.instances())
                    .filteredOn(
                            instance -> !instance.hidden() && instance.name().contains(".map:"))
                    .hasSize(30)
                    .extracting(instance -> instance.listedCost())
                    .contains(0.0, -1.0);
        });
    }
}
