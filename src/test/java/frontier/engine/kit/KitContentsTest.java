package frontier.engine.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import frontier.catalog.BuiltIn;
import frontier.engine.judge.Fingerprints;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.engine.reference.ReferenceSolver;
import frontier.testing.Sets;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KitContentsTest {
    @Test
    void instancesOnOneMapStillShareItWhenReadBack() throws Exception {
        String map = "type octile\nheight 1\nwidth 3\nmap\n...\n";
        ProblemSet set = Sets.read("""
                {title: T, tasks: [{id: a, class: A, kind: heuristic, points: 1, instances: [
                  {grid: a.map, cases: ['0,0,1,0']}, {grid: b.map, cases: ['0,0,1,0']},
                  {grid: b.map, cases: ['2,0,1,0'], hidden: true}, {grid: a.map, cases: ['0,0,2,0']}]}]}""", Map.of("a.map", map, "b.map", map));
        KitContents written = KitContents.visiblePartOf(set, new ReferenceSolver(BuiltIn.CATALOG), Map.of());
        Task task = KitContents.read(
                        new ByteArrayInputStream(written.toBytes()),
                        (sources, heap) -> fail("It has no domain of its own"))
                .set()
                .tasks()
                .get(0);
        List<Object> maps = task.instances().stream()
                .map(instance -> instance.definition().setting())
                .toList();
        assertThat(maps).hasSize(3);
        assertThat(maps.get(0)).isSameAs(maps.get(2)).isNotSameAs(maps.get(1));
        assertThat(Fingerprints.of(task))
                .isEqualTo(Fingerprints.of(written.set().tasks().get(0)));
    }
}
