package frontier.engine.host;

import frontier.engine.intake.Intake;
import frontier.engine.process.RunnerLink;
import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * Gives each set's own domain a host when it is needed, and ends one that is idle. It also keeps the graphs that were last
 * used, since students' searches of an instance meet mostly the same states. Thread-safe.
 */
public final class DomainHosts implements AutoCloseable {
    private static final Duration SWEEP = Duration.ofSeconds(2);
    private static final Duration MOST_IDLE = Duration.ofMinutes(2);

    /** While more hosts than this are running, one is ended as soon as it is idle at a sweep. */
    private static final int MOST_KEPT = 2;

    private static final int SHARE_OF_THE_HEAP = 16;

    private record GraphKey(HostedCode code, String className, String text) {}

    private final Intake intake;
    private final boolean partsHidden;
    private final RunnerLink.Source runners;
    private final Map<String, Reference<HostedCode>> codes = new HashMap<>();
    private final Set<HostProcess> running = ConcurrentHashMap.newKeySet();
    private final Map<GraphKey, Reference<HostedGraph>> graphs = new LinkedHashMap<>(16, 0.75f, true);
    private final ScheduledExecutorService sweeper =
            Executors.newSingleThreadScheduledExecutor(BasicThreadFactory.builder()
                    .namingPattern("domain-hosts")
                    .daemon(true)
                    .build());

    /** For a command, where no student is watching. */
    public DomainHosts(Intake intake, RunnerLink.Source runners) {
        this(intake, runners, false);
    }

    /** {@code partsHidden} gives hidden instances a host apart from the visible ones'. */
    @SuppressWarnings("FutureReturnValueIgnored") // The sweep ends with the executor.
    public DomainHosts(Intake intake, RunnerLink.Source runners, boolean partsHidden) {
        this.partsHidden = partsHidden;
        this.intake = intake;
        this.runners = runners;
        sweeper.scheduleWithFixedDelay(this::sweep, SWEEP.toMillis(), SWEEP.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** A set's code, given its sources by path and the heap of its runners. Nothing is compiled or started yet. */
    public synchronized HostedCode code(SortedMap<String, byte[]> sources, int heapMegabytes) {
        String hash = HostedCode.hashOf(sources);
        codes.values().removeIf(gone -> gone.get() == null);
        Reference<HostedCode> kept = codes.get(hash + heapMegabytes);
        HostedCode code = kept == null ? null : kept.get();
        if (code == null) {
            code = new HostedCode(hash, sources, heapMegabytes, this, null);
            codes.put(hash + heapMegabytes, new WeakReference<>(code));
        }
        return code;
    }

    boolean partsHidden() {
        return partsHidden;
    }

    Intake intake() {
        return intake;
    }

    RunnerLink start(HostProcess host, int heapMegabytes) {
        RunnerLink link = runners.open(heapMegabytes);
        running.add(host);
        return link;
    }

    void ended(HostProcess host) {
        running.remove(host);
    }

    HostedGraph graph(HostedCode code, String className, String text, Supplier<HostedGraph> open) {
        GraphKey key = new GraphKey(code, className, text);
        HostedGraph kept;
        synchronized (this) {
            kept = Optional.ofNullable(graphs.get(key)).map(Reference::get).orElse(null);
        }
        if (kept != null && kept.isWorthSharing(code)) {
            return kept;
        }
        HostedGraph graph = open.get();
        synchronized (this) {
            graphs.put(key, new SoftReference<>(graph));
        }
        return graph;
    }

    private void sweep() {
        try {
            List.copyOf(running).forEach(host -> host.endIfIdleFor(running.size() > MOST_KEPT ? SWEEP : MOST_IDLE));
            trimGraphs();
        } catch (RuntimeException | OutOfMemoryError passing) {
            // An executor never runs again a task that has thrown. The next sweep is in a moment.
        }
    }

    /** The graph that was used last stays, whatever its size, while a host runs. */
    private synchronized void trimGraphs() {
        long bytes = graphs.values().stream().mapToLong(DomainHosts::bytesOf).sum();
        int least = running.isEmpty() ? 0 : 1;
        Iterator<Reference<HostedGraph>> oldest = graphs.values().iterator();
        while (bytes > Runtime.getRuntime().maxMemory() / SHARE_OF_THE_HEAP && graphs.size() > least) {
            bytes -= bytesOf(oldest.next());
            oldest.remove();
        }
        graphs.values().removeIf(gone -> gone.get() == null);
    }

    private static long bytesOf(Reference<HostedGraph> kept) {
        HostedGraph graph = kept.get();
        return graph == null ? 0 : graph.heapBytes();
    }

    /** A host that is at work is left to the pool, which ends every JVM that it has started. */
    @Override
    public void close() {
        sweeper.shutdownNow();
        List.copyOf(running).forEach(host -> host.endIfIdleFor(Duration.ZERO));
    }
}
