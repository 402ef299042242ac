package frontier.teaching.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.catalog.BuiltIn;
import frontier.domains.pacman.PacmanDefinition;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.reader.SetReader;
import frontier.testing.Java;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuickSetTest {
    private static final String MAP = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n";

    private static ProblemSet read(Map<String, String> files) {
        QuickSet set = new QuickSet(
                "yes: no # \"1\"",
                Java.bytes(files),
                List.of("astar", "mm"),
                false,
                PacmanDefinition.Goal.POSITION,
                3,
                2);
        return SetReader.read(BuiltIn.CATALOG, set.build(), 1);
    }

    @Test
    void aScenarioIsSpreadOverItsWholeLength() {
        String rows = IntStream.range(0, 30)
                .mapToObj(i -> "0\tm.map\t3\t2\t0\t0\t" + i / 10 + "\t0\t" + i / 10 + "\n")
                .collect(Collectors.joining());
        ProblemSet set = read(Map.of("m.map", MAP, "m.map.scen", "version 1\n" + rows));

        assertThat(set.title()).isEqualTo("yes: no # \"1\"");
        assertThat(set.tasks()).extracting(Task::className).containsExactly("AStar", "MM");
        assertThat(set.tasks().get(1).instances())
                .extracting(Instance::listedCost)
                .containsExactly(0.0, 1.0, 2.0, null, null);
        assertThat(set.tasks().get(1).instances()).filteredOn(Instance::hidden).hasSize(2);
    }

    @Test
    void aBareMapOrLayoutIsEnoughAndItsStubsCompile() {
        assertThat(read(Map.of("my map.MAP", MAP, "tiny.lay", "%%%%\n%.P%\n%%%%\n"))
                        .tasks()
                        .get(0)
                        .instances())
                .hasSize(3 + 2 + 1 + 2);
        var stubs = new HashMap<String, String>();
        new QuickSet(
                        "All",
                        Java.bytes(Map.of("m.map", MAP)),
                        QuickSet.CHOICES.stream()
                                .map(choice -> choice.algorithm().key())
                                .toList(),
                        true,
                        PacmanDefinition.Goal.FOOD,
                        1,
                        0)
                .build()
                .under("starter/")
                .forEach((name, text) -> stubs.put(name, new String(text, UTF_8)));
        assertThat(Java.compile(stubs)).hasSize(QuickSet.CHOICES.size());
    }

    @Test
    void whatIsMissingIsNamed() {
        assertThatThrownBy(() -> read(Map.of("m.map.scen", "version 1\n")))
                .hasMessageContaining("m.map.scen: its map is missing");
        assertThatThrownBy(() -> read(Map.of("set.yaml", "title: x")))
                .hasMessageContaining("takes .map and .lay files");
    }
}
