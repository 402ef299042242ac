package frontier.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frontier.api.Solver;
import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.algorithms.bidirectional.BidirectionalRules;
import frontier.catalog.tasks.solver.SolverKind;
import frontier.common.BadFileException;
import frontier.common.Zips;
import frontier.domains.grid.Grid;
import frontier.domains.grid.GridEstimate;
import frontier.domains.grid.GridSpace;
import frontier.domains.grid.Movement;
import frontier.engine.intake.Entry;
import frontier.engine.intake.Intake;
import frontier.engine.intake.Upload;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.judge.trace.SolverRules.Optimum;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Verdict;
import frontier.engine.process.ChildJvms;
import frontier.space.Side;
import frontier.testing.Java;
import frontier.testing.RandomSpaces;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import frontier.wire.Budget;
import frontier.wire.Outcome;
import frontier.wire.Reply;
import frontier.wire.ReplyReader;
import frontier.wire.ReplyWriter;
import frontier.wire.Request;
import frontier.wire.Run;
import frontier.wire.Usage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Damaged bytes at each parser give a refusal or a verdict. The time limit is only there to end a hang. */
@Timeout(300)
class MutatedInputIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final ProblemSet SET = Sets.read(Sets.twoTasks("steps: 1000000,"), Map.of());
    private static final SortedMap<String, byte[]> CLASSES = Java.firstAndSecond(
            "switch (Way.UP) { case UP: List.of(new Pair(1, \"a\" + toGoal)).forEach(Objects::requireNonNull); }",
            "enum Way { UP } record Pair(int a, String b) {}");

    private static byte[] mutate(byte[] original, long seed) {
        Random random = new Random(seed * 7919);
        byte[] bytes = random.nextInt(10) == 0
                ? Arrays.copyOf(original, 1 + random.nextInt(original.length))
                : original.clone();
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(bytes.length);
            bytes[at] = (byte) List.of(0, 0x7F, 0xFF, bytes[at] + 1, random.nextInt())
                    .get(random.nextInt(5))
                    .intValue();
        }
        return bytes;
    }

    private static Map<String, byte[]> withMutatedClass(long seed) {
        Map<String, byte[]> files = new TreeMap<>(CLASSES);
        String name = List.copyOf(CLASSES.keySet()).get((int) (seed % CLASSES.size()));
        files.put(name, mutate(CLASSES.get(name), seed));
        return files;
    }

    @Test
    void archives() {
        byte[] zip = Zips.pack(Map.of("lib/a.jar", Zips.pack(CLASSES), "A.java", new byte[10], "b", new byte[0]));
        int refused = 0;
        for (long seed = 0; seed < 5000; seed++) {
            try {
                Upload upload = Upload.of("a.zip", mutate(zip, seed));
                assertThat(upload.classes().values())
                        .allMatch(bytes -> CLASSES.values().stream().anyMatch(it -> Arrays.equals(it, bytes)));
            } catch (BadFileException e) {
                assertThat(e).hasMessageContaining("a.zip: ");
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 4999);
    }

    @Test
    void classFilesAtIntake() {
        Intake.Wanted first = new Intake.Wanted("First", Solver.class);
        Set<Class<?>> outcomes = new HashSet<>();
        try (ChildJvms jvms = ChildJvms.temporary()) {
            Intake intake = new Intake(jvms);
            for (long seed = 0; seed < 4000; seed++) {
                Upload upload = new Upload(new TreeMap<>(), new TreeMap<>(withMutatedClass(seed)), new TreeMap<>());
                outcomes.add(intake.prepare(upload, List.of(first))
                        .entries()
                        .get(first)
                        .getClass());
            }
        }
        assertThat(outcomes).containsExactlyInAnyOrder(Entry.Found.class, Entry.Absent.class, Entry.Unusable.class);
    }

    @Test
    void classFilesInALockedJvm() {
        Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
        for (long seed = 0; seed < 30; seed++) {
            JUDGE.grade(SET, withMutatedClass(seed)).tasks().forEach(task -> {
                assertThat(task.message().isEmpty()).isEqualTo(task.verdict() == Verdict.ACCEPTED);
                verdicts.add(task.verdict());
            });
        }
        assertThat(verdicts).contains(Verdict.ACCEPTED, Verdict.COMPILE_ERROR, Verdict.EXCEPTION);
    }

    @Test
    void pipeBytes() {
        GridSpace space = new GridSpace(
                new Grid(5, ".".repeat(25), new Movement(true, Movement.SQRT2, false, Movement.USUAL_TERRAIN)),
                0,
                24,
                GridEstimate.OCTILE);
        double optimal = RandomSpaces.optimalCost(space);
        Set<String> outcomes = new HashSet<>();
        for (long seed = 0; seed < 20_000; seed++) {
            ByteArrayOutputStream pipe = new ByteArrayOutputStream();
            ReplyWriter writer = new ReplyWriter(pipe);
            writer.output(new byte[3], 0, 3);
            IntStream.of(0, 6, 12, 18).forEach(state -> writer.call(Side.FORWARD, state));
            writer.end(
                    seed % 2 == 0 ? new Outcome.Route(List.of(0, 6, 12, 18, 24)) : new Outcome.Cost(optimal),
                    new Usage(5, 0, 0, 0));
            Algorithm algorithm = List.of(BestFirstRules.ASTAR, BidirectionalRules.BIASTAR, BidirectionalRules.MM)
                    .get((int) (seed % 3));
            try {
                Request.Job job = algorithm.isTwoWay() ? Request.Job.SOLVE_TWO_WAY : Request.Job.SOLVE;
                Request.Work work = new Request.Work(job, space, new Budget(1000, 0, 0, 100, 0));
                ByteArrayOutputStream bulk = new ByteArrayOutputStream();
                Reply reply = new ReplyReader(new ByteArrayInputStream(mutate(pipe.toByteArray(), seed)))
                        .receive(work, new ByteArrayOutputStream(), bulk);
                Run run = new ReplyReader(new ByteArrayInputStream(bulk.toByteArray()))
                        .readRun(work, reply, space, call -> {});
                if (!(run.outcome() instanceof Outcome.Failed)) {
                    Ruling ruling = SolverKind.rules(new Search(algorithm))
                            .judge(space, new Optimum(optimal, 0), run.trace(), run.outcome());
                    outcomes.add(ruling.verdict().name());
                    if (ruling.verdict() == Verdict.ACCEPTED) {
                        assertThat(ruling.cost()).isCloseTo(optimal, within(1e-9));
                    }
                }
            } catch (IOException e) {
                outcomes.add(e.getClass().getSimpleName());
            }
        }
        assertThat(outcomes)
                .contains("ACCEPTED", "WRONG_ANSWER", "OUT_OF_ORDER", "GarbledReplyException", "EOFException");
    }
}
