package frontier.engine.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.BuiltIn;
import frontier.engine.judge.trace.FaultLocation;
import frontier.engine.judge.trace.Recording;
import frontier.engine.problemset.Task;
import frontier.space.Definition;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.Sets;
import frontier.wire.Trace;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayBuilderTest {
    /** Forward p is 4 at A and 3.5 at B for plain MM, but 4 and 4.5 with the least step cost added to 2g. */
    private static final String YAML = """
            {title: T, tasks: [{id: a, class: A, kind: solver, algorithm: mm, sides: any, points: 1, instances: [{graph: {
              start: S, goals: G, edges: [S A 1, S B 1.75, A C 9, B C 9, C G 9], toGoal: {A: 3, S: 1}}}]}]}""";

    private static SearchTimeline.Calls forward(String... names) {
        Task task = Sets.read(YAML, Map.of()).tasks().get(0);
        Space space = task.instances().get(0).definition().open();
        List<String> all =
                IntStream.range(0, space.size()).mapToObj(space::describe).toList();
        Trace trace = new Trace(Stream.of(names)
                .mapToInt(name -> Trace.call(Side.FORWARD, all.indexOf(name)))
                .toArray());
        Recording recording = Recording.of(space, trace, trace.size(), List.of(), FaultLocation.NONE);
        return new ReplayBuilder(BuiltIn.CATALOG, task, task.instances().get(0).definition())
                .of(recording, null)
                .yours()
                .calls();
    }

    @Test
    void keysAreThoseOfTheVariantThatTheTraceFits() {
        assertThat(forward("S", "B", "A").key()).containsExactly(1, 3.5f, 4);
        assertThat(forward("S", "A", "B").key()).containsExactly(1, 4, 4.5f);
    }

    @Test
    void aStateThatWasNeverGeneratedHasNoGButItsSuccessorsKeepTheirParent() {
        SearchTimeline.Calls calls = forward("B", "C");
        assertThat(calls.g()).containsOnly(Float.POSITIVE_INFINITY);
        assertThat(calls.parent()).containsExactly(SearchTimeline.GOAL, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            greedy | goals: G, edges: [S A 1, S B 10, A B 1, B G 1], toGoal: {S: 3, A: 1, B: 2} | S B G
            dfs    | goals: [G1, G2], edges: [S G1 1, S G2 5]                                   | S G2""")
    void theReferenceIsDrawnWithThePathThatItFinds(String algorithm, String graph, String path) {
        String yaml =
                "{title: T, tasks: [{id: a, class: A, kind: solver, algorithm: %s, points: 1, instances: [{graph: {start: S, %s}}]}]}";
        Task task =
                Sets.read(yaml.formatted(algorithm, graph), Map.of()).tasks().get(0);
        Definition problem = task.instances().get(0).definition();
        ReplayData replay = new ReplayBuilder(BuiltIn.CATALOG, task, problem).withoutRun("");
        assertThat(replay.reference().path())
                .map(pose -> problem.open().describe(pose[0]))
                .containsExactly(path.split(" "));
    }
}
