package frontier.catalog.domains.own;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.common.BadFileException;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.reference.ReferenceSolver;
import frontier.testing.OwnDomains;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A domain that breaks its contract harms nothing, and its author is told where. */
class ContractIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    /** While it is held, its domain is not compiled again. */
    private static ProblemSet sound;

    @BeforeAll
    static void compile() {
        sound = JUDGE.read(set("none 0"));
    }

    private static SetFiles set(String fault) {
        return withEntries("{domain: Faulty, text: none 100},\n{name: bad, domain: Faulty, text: " + fault + "}");
    }

    private static SetFiles withEntries(String entries) {
        return OwnDomains.set(
                "Faulty", "{id: a, class: A, kind: solver, algorithm: astar, points: 1, instances: [" + entries + "]}");
    }

    private static void solve(RealJudge judge, SetFiles files) {
        new ReferenceSolver(judge.catalog()).table(judge.read(files));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            throws 7    | successors threw java.lang.IllegalStateException: a pothole;(Faulty.java:;The state: spot 7
            null 7      | successors gave null;spot 7
            file 7      | successors was stopped;FileOutputStream;(Faulty.java:
            exit 7      | successors was stopped;exit;(Faulty.java:
            loop 7      | successors did not return within;(Faulty.java:;spot 7
            print 7     | successors printed more than 1 MB;(Faulty.java:
            heap 7      | filled 768 MB of memory, and was last in successors
            recursion 7 | nested more than;(Faulty.java:
            negative 7  | the move rest a cost of -1.0;spot 7
            infinite 7  | the move rest a cost of Infinity;spot 7
            random 7    | successors gave;random numbers;spot 7
            enums 7     | in a second copy of the domain;enums;spot 7
            static 7    | in a static field;spot 7
            mutates 7   | States must never change
            identity 7  | needs equals and hashCode by value
            hash 7      | Two equal states have different hash codes
            late 7      | successors gave different answers for two equal states;HashSet
            history 7   | successors gave different answers for two equal states;spot 7
            one-way 7   | predecessors does not invert successors;spot 7;spot 8
            two-goals 7 | A two-way problem has one goal;spot 7
            steep 7     | toGoal is not consistent. It falls from 14.0 to 0.0 at spot 7;The state: spot 6
            none seven  | read threw java.lang.NumberFormatException;(Faulty.java:
            """)
    void aFaultIsToldWithItsPlace(String fault, String parts) {
        assertThatThrownBy(() -> solve(JUDGE, set(fault)))
                .isInstanceOf(BadFileException.class)
                .hasMessageStartingWith("set.yaml, line 2: bad shows a fault of the domain Faulty.")
                .hasMessageContainingAll(parts.split(";"));
    }

    @Test
    void theSameDomainWithNoFaultPasses() {
        assertThat(new ReferenceSolver(JUDGE.catalog()).of(sound.tasks().get(0)))
                .allSatisfy(reference -> assertThat(reference.cheapest()).isEqualTo(20));
    }

    @Test
    void everyMistakeInTheEntriesIsToldAtOnce() {
        assertThatThrownBy(() -> JUDGE.read(withEntries("""
                        {domain: Fauty, text: none 0},
                        {domain: Faulty},
                        {domain: Faulty, text: own, random: 2},
                        {domain: Faulty, text: none 0, pick: 1},
                        {domain: Faulty, cases: set.yaml, pick: [1, 2]}""")))
                .isInstanceOfSatisfying(
                        BadFileException.class,
                        e -> assertThat(e.problems())
                                .satisfiesExactly(
                                        line -> assertThat(line).contains("line 1", "Did you mean \"Faulty\""),
                                        line -> assertThat(line).contains("line 2", "either \"text\" or \"cases\""),
                                        line -> assertThat(line).contains("line 3", "random gave another answer"),
                                        line -> assertThat(line).contains("line 4", "\"pick\" goes only with"),
                                        line -> assertThat(line).contains("line 5", "pick")));
    }

    @Test
    void verifyTellsEachBadTextAndAnyOtherFaultOnce() {
        assertThatThrownBy(() -> JUDGE.verify(withEntries("""
                        {domain: Faulty, text: none one},
                        {domain: Faulty, text: steep 7},
                        {domain: Faulty, text: steep 8}""")))
                .isInstanceOfSatisfying(
                        BadFileException.class,
                        e -> assertThat(e.problems())
                                .satisfiesExactly(
                                        line -> assertThat(line).contains("set.yaml, line 1", "read threw"),
                                        line -> assertThat(line).contains("set.yaml, line 2", "not consistent")));
    }

    @Test
    void aPlannersActionsNeedNamesOfTheirOwn() {
        SetFiles files = OwnDomains.set(
                "Faulty",
                "{id: a, class: A, kind: planner, points: 1, instances: [{domain: Faulty, text: namesakes 7}]}");
        assertThatThrownBy(() -> solve(JUDGE, files)).hasMessageContainingAll("two moves named to 8", "spot 7");
    }

    @Test
    void aCompileErrorHasItsFileAndLine() {
        SetFiles files = Sets.files(
                set("none 0").read(SetFiles.MANIFEST), Map.of("domain/Faulty.java", "class Faulty {\n int x = y; }"));
        assertThatThrownBy(() -> JUDGE.read(files))
                .hasMessageStartingWith("domain/Faulty.java, line 2: cannot find symbol");
    }

    @Nested
    class WithTheLockAlone {
        @RegisterExtension
        static final RealJudge UNGUARDED = RealJudge.unguarded();

        @ParameterizedTest
        @CsvSource(delimiter = '|', textBlock = """
                forge 7 | wrote to the judge's pipe
                file 7  | FileNotFoundException: escaped (Operation not permitted)
                exit 7  | ended the JVM
                """)
        void aFaultStillHarmsNothing(String fault, String message) {
            assertThatThrownBy(() -> solve(UNGUARDED, set(fault)))
                    .isInstanceOf(BadFileException.class)
                    .hasMessageContainingAll("line 2: bad", message);
        }
    }
}
