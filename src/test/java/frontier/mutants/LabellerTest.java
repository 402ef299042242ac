package frontier.mutants;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import frontier.api.Step;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class LabellerTest {
    private static final int GRAPHS = 500;

    @Test
    void findsNoFaultInABase() throws ReflectiveOperationException {
        List<Trial> trials = Trial.of(Base.ALL.stream().map(Base::unmutated).toList());
        assertThat(trials).hasSameSizeAs(Base.ALL);
        for (Trial trial : trials) {
            for (int number = 1; number <= GRAPHS; number++) {
                Graph graph = Graph.draw(trial.mutant().base().features(), number);
                assertThat(trial.on(graph))
                        .as("%s on %s", trial.mutant().id(), graph)
                        .isEqualTo(Label.NEVER_WRONG);
            }
        }
    }

    @Test
    void drawsConsistentHeuristics() {
        for (int number = 1; number <= GRAPHS; number++) {
            Graph graph = Graph.draw(Base.ALL.get(number % Base.ALL.size()).features(), number);
            assertThat(graph.toStart[graph.start()]).isZero();
            assertThat(graph.toGoal[graph.goal()]).isZero();
            for (int from = 0; from < graph.toGoal.length; from++) {
                for (Step<Integer> step : graph.successors(from)) {
                    assertThat(graph.toGoal[from] - graph.toGoal[step.state()]).isLessThanOrEqualTo(step.cost());
                    assertThat(graph.toStart[step.state()] - graph.toStart[from])
                            .isLessThanOrEqualTo(step.cost());
                }
            }
        }
    }

    @Test
    void givesTheStoredLabelsAgain() throws IOException, ReflectiveOperationException {
        List<Labelled> rows = Selection.SAMPLE.mutants();
        List<Trial> trials = Trial.of(rows.stream().map(Labelled::mutant).toList());
        for (int i = 0; i < rows.size(); i++) {
            assertThat(trials.get(i).on(rows.get(i).lastGraph()))
                    .isEqualTo(rows.get(i).label());
        }
    }

    @Test
    void eachHalfHasEveryBase() throws IOException {
        for (Selection half : List.of(Selection.TUNING, Selection.HELD_OUT)) {
            assertThat(half.mutants().stream().map(row -> row.mutant().base()))
                    .hasSizeGreaterThan(100)
                    .containsAll(Base.ALL);
        }
    }

    @Test
    void sharesOnlyTheApiWithTheJudge() {
        classes()
                .that()
                .haveNameNotMatching(".*(MutantJudge|MutationIT|Test)(\\$.*)?")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "javax..", "frontier.api", "frontier.mutants")
                .check(new ClassFileImporter().importPath("target/test-classes/frontier/mutants"));
    }
}
