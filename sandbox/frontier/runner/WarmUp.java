package frontier.runner;

import static java.util.Objects.requireNonNull;

import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import frontier.domain.Definition;
import frontier.domain.Grid;
import frontier.domain.GridEstimate;
import frontier.domain.GridRules;
import frontier.domain.GridSpace;
import frontier.runner.wire.Budget;
import frontier.runner.wire.Program;
import frontier.runner.wire.Request;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.ZoneId;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TimeZone;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Does, before the lock, all that needs a file, and compiles the code that every submission will call. */
final class WarmUp {
    private static final int SIDE = 80;
    private static final int MAJOR_VERSION_BYTE = 7;
    private static final byte JAVA_5 = 49;

    private WarmUp() {}

    static void run(File runnerJar) throws IOException, ClassNotFoundException {
        try (ZipFile jar = new ZipFile(runnerJar)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class")) {
                    Class.forName(name.substring(0, name.lastIndexOf('.')).replace('/', '.'));
                }
            }
        }
        // Reading a resource of the JDK, as locale data does, loads native libraries on first use.
        try (InputStream resource = Object.class.getResourceAsStream("Object.class")) {
            requireNonNull(resource).readAllBytes();
        }
        // Formatting a time reads the table of zones.
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneId.of("Etc/UTC")));
        // Libraries from before Java 6 need the old verifier, which is a native library too.
        byte[] old;
        try (InputStream in = WarmUp.class.getResourceAsStream("WarmUp$Old.class")) {
            old = requireNonNull(in).readAllBytes();
        }
        old[MAJOR_VERSION_BYTE] = JAVA_5;
        Program program = new Program(Map.of(Old.class.getName(), old), Map.of());
        Class.forName(Old.class.getName(), true, new SubmissionLoader(program, bytes -> {}));

        Runner runner = new Runner(InputStream.nullInputStream(), OutputStream.nullOutputStream(), () -> {});
        Definition space =
                new GridSpace(new Grid(SIDE, ".".repeat(SIDE * SIDE), GridRules.MOVING_AI), 0, 1, GridEstimate.OCTILE);
        PrintStream errors = System.err;
        runner.beginTask(() -> (Solver) WarmUp::flood);
        runner.run(new Request.Work(Request.Job.SOLVE, space, new Budget(Integer.MAX_VALUE, 0, SIDE * SIDE, 0)));
        System.out.printf("%s %,d %.2f%n", StackTraces.describe(new IOException()), 1000, 0.5);
        System.setErr(errors);
    }

    private static final class Old {}

    private record Entry<S>(S state, double key) {}

    private static <S> Answer<S> flood(Problem<S> problem, Heuristic<S> heuristic) {
        Set<S> seen = new HashSet<>(Set.of(problem.start()));
        Queue<Entry<S>> open = new PriorityQueue<>(Comparator.comparingDouble(Entry::key));
        open.add(new Entry<>(problem.start(), 0));
        while (!open.isEmpty()) {
            for (Step<S> step : problem.successors(open.remove().state())) {
                if (seen.add(step.state())) {
                    open.add(new Entry<>(step.state(), heuristic.estimate(step.state())));
                }
            }
        }
        return Answer.path(List.of(problem.start()));
    }
}
