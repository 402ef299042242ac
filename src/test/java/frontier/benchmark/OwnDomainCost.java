package frontier.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.BuiltIn;
import frontier.engine.extension.Catalog;
import frontier.engine.host.DomainHosts;
import frontier.engine.host.HostedCode;
import frontier.engine.intake.Intake;
import frontier.engine.intake.Upload;
import frontier.engine.judge.Judge;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.judge.report.Report;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.reader.SetReader;
import frontier.engine.process.ChildJvms;
import frontier.engine.process.Confinement;
import frontier.engine.process.Pool;
import frontier.engine.reference.ReferenceSolver;
import frontier.own.OwnProblem;
import frontier.own.OwnSpace;
import frontier.space.Side;
import frontier.testing.Java;
import frontier.testing.OwnDomains;
import frontier.testing.Sets;
import frontier.wire.Trace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The sliding puzzle as a set's own domain, beside the built-in one, on the same boards and with the same solvers. */
final class OwnDomainCost {
    private static final int ROUNDS = 5;
    private static final String FIFTEEN = "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 15 _";
    private static final String TASKS = """
            {id: astar, class: AStar, kind: solver, algorithm: astar, points: 1, instances: &all [%s]},
            {id: biastar, class: BiAStar, kind: solver, algorithm: biastar, points: 1, instances: *all},
            {id: mm, class: MM, kind: solver, algorithm: mm, points: 1, instances: *all}""";

    private final Intake intake;
    private final Pool pool;

    private OwnDomainCost(Intake intake, Pool pool) {
        this.intake = intake;
        this.pool = pool;
    }

    static void compare() throws IOException {
        try (ChildJvms jvms = ChildJvms.temporary();
                Pool pool = new Pool(jvms, Confinement.LOCKED, 1)) {
            OwnDomainCost cost = new OwnDomainCost(new Intake(jvms), pool);
            cost.grading();
            cost.growth();
        }
    }

    private static SetFiles builtIn(String entries) {
        return Sets.files("{title: T, tasks: [" + TASKS.formatted(entries) + "]}", Map.of());
    }

    private static ProblemSet read(Catalog catalog, SetFiles files) {
        return SetReader.read(catalog, files, SetReader.LOCAL_SEED);
    }

    private void grading() throws IOException {
        ProblemSet plain = read(BuiltIn.CATALOG, builtIn("{puzzle: '" + FIFTEEN + "', random: 10, scramble: 44}"));
        SetFiles own = OwnDomains.set(
                "SlidingTiles",
                TASKS.formatted(plain.tasks().get(0).instances().stream()
                        .map(one -> one.definition().open())
                        .map(space -> "{domain: SlidingTiles, text: '" + space.describe(space.start()) + "'}")
                        .collect(Collectors.joining(", "))));
        Upload upload = Upload.of("a.jar", Java.jar(Sets.TEXTBOOK));
        double[] references = new double[2];
        ReferenceTable table = timed(references, 0, () -> new ReferenceSolver(BuiltIn.CATALOG).table(plain));
        try (DomainHosts hosts = new DomainHosts(intake, pool)) {
            Catalog catalog = BuiltIn.with(hosts);
            assertThat(timed(references, 1, () -> new ReferenceSolver(catalog).table(read(catalog, own))))
                    .isEqualTo(table);
        }
        List<double[]> rounds = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            double[] seconds = new double[3];
            try (DomainHosts hosts = new DomainHosts(intake, pool)) {
                ProblemSet hosted = read(BuiltIn.with(hosts), own);
                for (int turn = 0; turn < seconds.length; turn++) {
                    ProblemSet set = turn == 0 ? plain : hosted;
                    Report report = timed(seconds, turn, () -> new Judge(intake, pool).grade(set, table, upload));
                    assertThat(report.allAccepted()).isTrue();
                }
            }
            rounds.add(seconds);
        }
        Figures.print("Own domain, first upload", median(rounds, 1), "built in", median(rounds, 0), "s");
        Figures.print("Own domain, next upload", median(rounds, 2), "built in", median(rounds, 0), "s");
        Figures.print("Own domain, references", references[1], "built in", references[0], "s");
    }

    /** Breadth-first searches of the 15-puzzle, as the judge repeats them from a trace. */
    private void growth() {
        SetFiles files =
                OwnDomains.set("SlidingTiles", TASKS.formatted("{domain: SlidingTiles, text: '" + FIFTEEN + "'}"));
        List<double[]> rounds = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            try (DomainHosts hosts = new DomainHosts(intake, pool)) {
                OwnProblem problem = (OwnProblem) read(BuiltIn.with(hosts), files)
                        .tasks()
                        .get(0)
                        .instances()
                        .get(0)
                        .definition();
                double[] figures = new double[6];
                // The first is only to warm the host. Each has a graph of its own, since its text differs.
                for (int turn = 0; turn < 3; turn++) {
                    OwnProblem fresh =
                            new OwnProblem(problem.code(), problem.className(), FIFTEEN + " ".repeat(turn), true);
                    int[] trace = IntStream.range(0, turn == 1 ? 50_000 : 500_000)
                            .map(state -> Trace.call(Side.FORWARD, state))
                            .toArray();
                    OwnSpace space = timed(figures, turn, () -> {
                        OwnSpace opened = fresh.open();
                        opened.expect(trace);
                        opened.follow(trace);
                        return opened;
                    });
                    figures[3 + turn] = (space.graph().heapBytes()
                                    + HostedCode.of(fresh)
                                            .repeat(fresh, trace, new long[0])
                                            .bytes())
                            / 1e6;
                }
                rounds.add(figures);
            }
        }
        Figures.print("Own domain, 500,000 expansions", median(rounds, 2), "50,000", median(rounds, 1), "s");
        Figures.print("Own domain, 500,000 expansions", median(rounds, 5), "50,000", median(rounds, 4), "MB");
    }

    private static <T> T timed(double[] seconds, int place, Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        seconds[place] = (System.nanoTime() - start) / 1e9;
        return result;
    }

    private static double median(List<double[]> rounds, int place) {
        return rounds.stream().mapToDouble(round -> round[place]).sorted().toArray()[rounds.size() / 2];
    }
}
