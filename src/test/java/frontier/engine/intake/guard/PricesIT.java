package frontier.engine.intake.guard;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Verdict;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.yaml.snakeyaml.Yaml;

/** What single calls cost, from src/test/resources/samples/prices.yaml. One solver times them all by its clock. */
class PricesIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    /** For a statement's own instructions and flat prices. */
    private static final int OVERHEAD = 150;

    @TestFactory
    Stream<DynamicTest> aCallCostsItsPrice() throws IOException {
        Map<String, Object> file = new Yaml().load(Files.readString(Path.of("src/test/resources/samples/prices.yaml")));
        List<? extends Map.Entry<?, ?>> prices = List.copyOf(((Map<?, ?>) file.get("prices")).entrySet());
        String code = prices.stream()
                .map(price -> "{ long t = System.nanoTime(); %s; System.out.println(System.nanoTime() - t); }"
                        .formatted(price.getKey()))
                .collect(Collectors.joining("\n"));
        TaskReport task = JUDGE.grade(Sets.twoVisibleTasks(""), Java.firstAndSecond(code, (String) file.get("members")))
                .tasks()
                .get(0);
        assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
        List<Integer> steps =
                task.instances().get(0).output().lines().map(Integer::valueOf).toList();
        return IntStream.range(0, prices.size()).mapToObj(i -> {
            String statement = prices.get(i).getKey().toString();
            int price = (Integer) prices.get(i).getValue();
            return DynamicTest.dynamicTest(
                    statement, () -> assertThat(steps.get(i)).as(statement).isBetween(price, price + OVERHEAD));
        });
    }
}
