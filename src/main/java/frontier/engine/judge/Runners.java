package frontier.engine.judge;

import frontier.common.Futures;
import frontier.common.memory.HeapBudget;
import frontier.common.memory.Spool;
import frontier.engine.process.RunnerLink;
import frontier.wire.Program;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The runners of one submission. Its tasks do not depend on each other, so cores that are idle can take some of them. Each runner
 * gets its tasks in rising order, as their slots demand.
 */
final class Runners implements AutoCloseable {
    /** Less than this is over before another runner has paid for its start. */
    private static final long LEAST_WORK_TO_SHARE = 10_000;

    /** {@code expansions} is a guess at its size, and 0 only if it needs no runner. */
    record Job<T>(long expansions, Function<RunnerSession, T> work) {
        static <T> Job<T> done(T result) {
            return new Job<>(0, session -> result);
        }
    }

    private final Spool load;
    private final Supplier<RunnerSession> newSession;
    private final RunnerSession first;
    private final List<RunnerSession> all = new ArrayList<>();
    private final Queue<RunnerSession> resting = new ArrayDeque<>();
    private boolean shares;

    Runners(RunnerLink.Source source, int heapMegabytes, Program program, Path scratch) {
        load = RunnerSession.pack(program, scratch);
        newSession = () -> {
            all.add(new RunnerSession(source, heapMegabytes, load, scratch));
            return all.get(all.size() - 1);
        };
        first = newSession.get();
    }

    void useIdleCores() {
        shares = true;
    }

    /** Does the jobs, and hands over their results in order, on this thread. */
    <T> void run(List<Job<T>> jobs, Consumer<T> inOrder) {
        new Batch<>(jobs).run(inOrder);
    }

    private final class Batch<T> {
        private final List<Job<T>> jobs;
        private final List<CompletableFuture<T>> results = new ArrayList<>();
        private final NavigableSet<Integer> untaken = new ConcurrentSkipListSet<>();
        private final Map<RunnerSession, CompletableFuture<Void>> helpers = new LinkedHashMap<>();

        Batch(List<Job<T>> jobs) {
            this.jobs = jobs;
            for (int place = 0; place < jobs.size(); place++) {
                results.add(new CompletableFuture<>());
                untaken.add(place);
            }
        }

        void run(Consumer<T> inOrder) {
            int told = 0;
            try {
                for (Integer next = untaken.pollFirst(); next != null; next = untaken.pollFirst()) {
                    if (shares && jobs.get(next).expansions > 0) {
                        first.prepare();
                        recruit();
                    }
                    results.get(next).complete(jobs.get(next).work.apply(first));
                    while (told < jobs.size() && results.get(told).isDone()) {
                        inOrder.accept(Futures.join(results.get(told++)));
                    }
                }
                results.subList(told, jobs.size()).forEach(result -> inOrder.accept(Futures.join(result)));
            } finally {
                untaken.clear();
                helpers.values().forEach(CompletableFuture::join);
                resting.addAll(helpers.keySet());
            }
        }

        /** Each helper begins half way along what is before the last one's beginning. */
        private void recruit() {
            List<Integer> left = untaken.stream()
                    .filter(place -> jobs.get(place).expansions > 0)
                    .toList();
            while (left.stream().mapToLong(place -> jobs.get(place).expansions).sum() >= LEAST_WORK_TO_SHARE) {
                RunnerSession session = Objects.requireNonNullElseGet(resting.poll(), newSession);
                if (!session.prepareIfIdle()) {
                    return;
                }
                int from = left.get(left.size() / 2);
                helpers.put(session, Futures.aside("task-runner", HeapBudget.asJob(() -> help(session, from))));
                left = left.subList(0, left.size() / 2);
            }
        }

        private void help(RunnerSession session, int from) {
            for (int place : untaken.tailSet(from)) {
                if (untaken.remove(place)) {
                    try {
                        results.get(place).complete(jobs.get(place).work.apply(session));
                    } catch (RuntimeException | Error e) {
                        results.get(place).completeExceptionally(e);
                        break;
                    }
                }
            }
        }
    }

    @Override
    public void close() {
        all.forEach(RunnerSession::close);
        load.close();
    }
}
