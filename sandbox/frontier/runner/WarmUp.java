package frontier.runner;

import static java.util.Objects.requireNonNull;

import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Step;
import frontier.domain.Grid;
import frontier.domain.GridEstimate;
import frontier.domain.GridRules;
import frontier.domain.GridSpace;
import frontier.runner.wire.Budget;
import frontier.runner.wire.ReplyWriter;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Does, before the lock, all that needs a file, and compiles the code that every submission will call. */
final class WarmUp {
    private static final int SIDE = 80;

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
        ReplyWriter nowhere = new ReplyWriter(OutputStream.nullOutputStream());
        Attempt attempt = new Attempt(nowhere, new Budget(SIDE * SIDE), () -> {}, new AtomicReference<>());
        Grid grid = new Grid(SIDE, ".".repeat(SIDE * SIDE), GridRules.MOVING_AI);
        nowhere.end(Runner.solve(WarmUp::flood, new GridSpace(grid, 0, 1, GridEstimate.OCTILE), attempt));
        attempt.console().printf("%s %,d %.2f%n", StackTraces.describe(new IOException()), 1000, 0.5);
    }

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
