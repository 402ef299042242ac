package frontier.catalog.tasks.trace;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.tasks.trace.DrawnGraph.Edge;
import frontier.catalog.tasks.trace.DrawnGraph.State;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What students write on one small graph, and what they are told. */
class HandCheckTest {
    /** S A 1, S B 4, S C 6, A B 1, A C 7, A G 9, B G 3. */
    private static final DrawnGraph GRAPH = new DrawnGraph(
            List.of(state("S", 4), state("A", 3), state("B", 2), state("C", 1), state("G", 0)),
            List.of(
                    new Edge(0, 1, 1),
                    new Edge(0, 2, 4),
                    new Edge(0, 3, 6),
                    new Edge(1, 2, 1),
                    new Edge(1, 3, 7),
                    new Edge(1, 4, 9),
                    new Edge(2, 4, 3)));

    private static State state(String name, int h) {
        return new State(name, 0, 0, h);
    }

    /** Steps are parted by slashes, and each is as in "S: A 1 3 4, B 4 2 6". */
    private static HandRuling judge(HandTrace question, String steps) {
        List<HandStep> parsed = Stream.of(StringUtils.split(steps, '/'))
                .map(step -> new HandStep(
                        StringUtils.substringBefore(step, ':').strip(),
                        Stream.of(StringUtils.split(
                                        StringUtils.substringAfter(step, ':').strip(), ','))
                                .map(entry -> List.of(StringUtils.split(entry)))
                                .map(words -> new HandStep.Entry(
                                        words.get(0),
                                        words.stream()
                                                .skip(1)
                                                .map(Double::valueOf)
                                                .toList()))
                                .toList()))
                .toList();
        return new Worksheet(question, GRAPH, parsed).judge();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A: B 2 2 4, G 10 0 10 / B: G 5 0 5 / G          | 4 | 4 | ''
            A: B 2 2 4, G 10 0 10 / B: G 5 0 5              | 3 | 3 | ''
            A: B 2 2 4, C 6 1 7, G 10 0 10 / B: G 5 0 5 / G | 4 | 4 | ''
            A: B 2 2 4, G 10 0 10 / B: G 5 0 5 / C          | 3 | 4 | Expansion 4 took C with f = 7 while G with f = 5 was open.
            A: B 2 2 4, G 10 0 10 / G                       | 2 | 4 | A goal that is generated waits in OPEN for its turn
            A: B 2 2 4, G 10 0 10                           | 2 | 4 | but B with f = 4 was still open, so a cheaper path
            A: B 2 2 4, G 10 0 10 / A                       | 2 | 4 | Step 3 took A, which was not in OPEN: it had been expanded
            G                                               | 1 | 4 | it had not been generated yet.
            B: G 7 0 7                                      | 1 | 4 | Expansion 2 took B with f = 6 while A with f = 4 was open.
            A: G 10 0 10                                    | 1 | 4 | no entry for B, whose g falls from 4 to 1 + 1 = 2.
            A: B 2 2 4                                      | 1 | 4 | no entry for G, which it generates for the first time.
            A: B 2 2 4, C 8 1 9, G 10 0 10                  | 1 | 4 | 1 + 7 = 8. That is no less than the 6 that it has
            A: S 2 4 6, B 2 2 4, G 10 0 10                  | 1 | 4 | put S into OPEN, but it had been expanded already
            A: B 2 2 4, G 9 0 9                             | 1 | 4 | wrote g = 9 for G, but by way of A its g is 1 + 9 = 10.
            A: B 2 3 5, G 10 0 10                           | 1 | 4 | wrote h = 3 for B, but its h is 2
            A: B 2 2 5, G 10 0 10                           | 1 | 4 | with g = 2 and h = 2, f = g + h = 4.
            A: B 2 2 4, G 10 0 10 / B: C 5 1 6, G 5 0 5     | 2 | 4 | gave an entry for C, but no edge leads there.
            A: B 2 2 4, G 10 0 10 / B: C 6 1 7, G 5 0 5 / G | 4 | 4 | ''
            """)
    void aStarAfterARightFirstStep(String steps, int right, int needed, String words) {
        expect(judge(HandTrace.ASTAR, "S: A 1 3 4, B 4 2 6, C 6 1 7 / " + steps), right, needed, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DFS | S: A, B, C / C: A / A: B, G / G                   | 4 | 4 | ''
            DFS | S: A, B, C / C / B: G / G                         | 4 | 4 | ''
            DFS | S: A, B, C / C: A / B: G                          | 2 | 4 | while A from the later expansion 2 was waiting.
            DFS | S: A, B, C / C: A / A: G / G                      | 4 | 4 | ''
            DFS | S: A, B, C / C: A / A: G / B                      | 2 | 4 | moves such a state to the top must always do so.
            DFS | S: A, B, C / C / A: B, G                          | 2 | 4 | leaves such a state where it is must always do so.
            BFS | S: A 1, B 1, C 1 / A: G 2 / G                     | 3 | 3 | ''
            BFS | S: A 1, B 1, C 1 / A: G 2 / C / B / G             | 5 | 5 | ''
            BFS | S: A 1, B 4, C 6                                  | 0 | 3 | by way of S its depth is 0 + 1 = 1.
            """)
    void searchesWithSeveralRightReadings(HandTrace question, String steps, int right, int needed, String words) {
        expect(judge(question, steps), right, needed, words);
    }

    private static void expect(HandRuling ruling, int right, int needed, String words) {
        assertThat(List.of(ruling.right(), ruling.needed())).as("%s", ruling).containsExactly(right, needed);
        assertThat(ruling.explanation()).contains(words);
        assertThat(ruling.explanation().isEmpty()).isEqualTo(words.isEmpty());
    }
}
