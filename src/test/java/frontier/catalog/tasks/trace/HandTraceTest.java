package frontier.catalog.tasks.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.testing.HandSolver;
import frontier.testing.Sets;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The drawn graphs and their rulings, against a solver that shares no code with the judge. */
class HandTraceTest {
    private static final Map<HandTrace, List<Worksheet>> SHEETS = new EnumMap<>(HandTrace.class);

    private static synchronized List<Worksheet> sheets(HandTrace question) {
        return SHEETS.computeIfAbsent(
                question,
                any -> IntStream.range(0, Integer.getInteger("frontier.graphs", question == HandTrace.ASTAR ? 20 : 5))
                        .mapToObj(seed -> new Worksheet(question, question.draw("seed " + seed), List.of()))
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void everyOrderOfTiesIsAcceptedUnderEachVariant(HandTrace question) {
        for (Worksheet sheet : sheets(question)) {
            for (boolean revisits : new boolean[] {true, false}) {
                assertThat(new HandSolver(question, sheet.graph(), revisits).traces())
                        .hasSizeGreaterThan(1)
                        .allSatisfy(steps -> assertThat(sheet.with(steps).judge())
                                .isEqualTo(new HandRuling(steps.size(), steps.size(), "")));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "DFS")
    void aWrongNumberOrAMissingEntryEndsTheCreditAtItsStep(HandTrace question) {
        for (Worksheet sheet : sheets(question)) {
            List<HandStep> right = HandSolver.traces(sheet).get(0);
            for (int step = 0; step < right.size(); step++) {
                List<HandStep.Entry> entries = right.get(step).entries();
                for (int entry = 0; entry < entries.size(); entry++) {
                    List<HandStep.Entry> fewer = new ArrayList<>(entries);
                    String state = fewer.remove(entry).state();
                    HandStep without = new HandStep(right.get(step).state(), fewer);
                    expectWrongAt(
                            step, sheet.with(HandSolver.replacing(right, step, without)), "no entry for " + state);
                    for (int term = 0; term < question.terms().size(); term++) {
                        expectWrongAt(
                                step,
                                sheet.with(HandSolver.miscounting(right, step, entry, term)),
                                "wrote " + question.terms().get(term) + " = ");
                    }
                }
            }
        }
    }

    private static void expectWrongAt(int step, Worksheet sheet, String words) {
        HandRuling ruling = sheet.judge();
        assertThat(ruling.right()).as("%s", sheet).isEqualTo(step);
        assertThat(ruling.share()).isLessThan(1);
        assertThat(ruling.explanation()).contains(words);
    }

    @ParameterizedTest
    @EnumSource
    void aStateThatNoOrderOfTiesTakesNextIsRefused(HandTrace question) {
        for (Worksheet sheet : sheets(question)) {
            List<List<HandStep>> all = Stream.of(true, false)
                    .flatMap(revisits -> new HandSolver(question, sheet.graph(), revisits).traces().stream())
                    .toList();
            List<HandStep> right = all.get(0);
            for (int step = 0; step < right.size(); step++) {
                List<HandStep> before = right.subList(0, step);
                List<String> allowed = all.stream()
                        .filter(one -> one.size() > before.size()
                                && one.subList(0, before.size()).equals(before))
                        .map(one -> one.get(before.size()).state())
                        .collect(Collectors.toCollection(ArrayList::new));
                // A search that promises no cheapest path may test for the goal as it generates it.
                if (!question.terms().contains("g") && !entriesFor("G", before).isEmpty()) {
                    allowed.add("G");
                }
                for (DrawnGraph.State state : sheet.graph().states()) {
                    Worksheet taking = sheet.with(HandSolver.replacing(
                            right.subList(0, step + 1), step, new HandStep(state.name(), List.of())));
                    if (!allowed.contains(state.name())) {
                        expectWrongAt(step, taking, " took " + state.name());
                    } else if (taking.takesGoal()) {
                        assertThat(taking.judge().share()).isEqualTo(1);
                    }
                }
            }
        }
    }

    private static List<HandStep.Entry> entriesFor(String state, List<HandStep> steps) {
        return steps.stream()
                .flatMap(step -> step.entries().stream())
                .filter(entry -> entry.state().equals(state))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"UCS", "ASTAR"})
    void aCheaperPathIsFoundLaterToTheGoalAndToAnotherStateInEveryOrder(HandTrace question) {
        for (Worksheet sheet : sheets(question)) {
            List<List<HandStep>> traces = HandSolver.traces(sheet);

            assertThat(traces).allSatisfy(steps -> {
                assertThat(steps).hasSize(7);
                assertThat(entriesFor("G", steps)).hasSizeGreaterThan(1);
                assertThat(sheet.graph().states())
                        .anyMatch(state -> !state.name().equals("G")
                                && entriesFor(state.name(), steps).size() > 1);
                assertThat(steps.stream()
                                .mapToInt(step -> step.entries().size())
                                .sum())
                        .isBetween(10, 11);
            });
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GREEDY", "ASTAR", "WASTAR_1_5", "WASTAR_2", "WASTAR_3"})
    void anotherAlgorithmTakesStatesInAnotherOrder(HandTrace question) {
        for (Worksheet sheet : sheets(question)) {
            for (HandTrace other : List.of(HandTrace.UCS, HandTrace.GREEDY, HandTrace.ASTAR)) {
                if (other != question) {
                    assertThat(orders(other, sheet)).doesNotContainAnyElementsOf(orders(question, sheet));
                }
            }
        }
    }

    private static List<List<String>> orders(HandTrace question, Worksheet sheet) {
        return new HandSolver(question, sheet.graph(), true)
                .traces().stream()
                        .map(steps -> steps.stream().map(HandStep::state).toList())
                        .toList();
    }

    @ParameterizedTest
    @EnumSource
    void graphsDifferHaveConsistentEstimatesAndCanBeRead(HandTrace question) {
        assertThat(sheets(question)).doesNotHaveDuplicates();
        for (Worksheet sheet : sheets(question)) {
            List<DrawnGraph.State> states = sheet.graph().states();
            assertThat(sheet.graph().goal().h()).isZero();
            assertThat(states.stream().map(state -> List.of(state.column(), state.row())))
                    .doesNotHaveDuplicates();
            assertThat(sheet.graph().moves())
                    .allMatch(move -> states.get(move.one()).h()
                            <= move.cost() + states.get(move.other()).h());
            List<Line2D.Double> lines = sheet.graph().edges().stream()
                    .map(edge -> new Line2D.Double(
                            states.get(edge.one()).column(),
                            states.get(edge.one()).row(),
                            states.get(edge.other()).column(),
                            states.get(edge.other()).row()))
                    .toList();
            // A cost is written at the middle of its edge, which no other edge or state comes near.
            for (Line2D.Double line : lines) {
                assertThat(line.getP1().distance(line.getP2())).isLessThan(1.5);
                assertThat(lines)
                        .filteredOn(other -> other.ptSegDist((line.x1 + line.x2) / 2, (line.y1 + line.y2) / 2) < 0.3)
                        .hasSize(1);
            }
        }
    }

    /** A graph is stored once it is opened, but a backup from before that must draw the same one again. */
    @Test
    void theSameSeedDrawsWhatItAlwaysHas() {
        assertThat(DigestUtils.sha256Hex(Stream.of(HandTrace.values())
                        .map(question -> sheets(question).get(0).graph().toString())
                        .collect(Collectors.joining())))
                .isEqualTo("65680f421d26510699aa3c22059e7cde516017b2e21fd229f9d83e7877eba2e2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            algorithm: idastar             | cannot be of "idastar". It can be of dfs, bfs, greedy, ucs, astar, wastar.
            algorithm: mm                  | cannot be of "mm"
            algorithm: any                 | cannot be of "any"
            algorithm: wastar              | needs the key "weight"
            algorithm: wastar, weight: 1.1 | is one of 1.5, 2, 3.
            algorithm: astar, weight: 2    | "astar" has no weight.
            algorithm: astar, class: AStar | "class" does not apply to a trace task.
            bonus: true                    | needs the key "algorithm"
            """)
    void whatCannotBeTracedIsRefusedInTheSet(String keys, String message) {
        assertThatThrownBy(
                        () -> Sets.read("{title: T, tasks: [{id: t, kind: trace, points: 1, " + keys + "}]}", Map.of()))
                .hasMessageContaining(message);
    }

    @Test
    void aWeightChoosesTheSearch() {
        String yaml = "{title: T, tasks: [{id: t, kind: trace, points: 1, algorithm: wastar, weight: 2.0}]}";
        assertThat(HandTrace.in(Sets.read(yaml, Map.of()), "t")).contains(HandTrace.WASTAR_2);
    }
}
