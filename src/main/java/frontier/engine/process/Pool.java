package frontier.engine.process;

import frontier.runner.RunnerMain;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.lang3.SystemUtils;

/** Keeps JVMs warm for the judge. Each is handed out once and then ended. Thread-safe. */
public final class Pool implements RunnerLink.Source, AutoCloseable {
    public static final int DEFAULT_HEAP_MEGABYTES = 256;

    /** For a command that grades one upload at a time. */
    public static final int SPARES_FOR_ONE_UPLOAD =
            Math.min(4, Runtime.getRuntime().availableProcessors());

    private static final List<String> OPTIONS = List.of(
            // Some of these exist only on Linux, and a trusted JVM may be elsewhere.
            "-XX:+IgnoreUnrecognizedVMOptions",
            // After the lock the JVM can start no thread, open no file and handle no signal from outside.
            "-XX:-UseDynamicNumberOfCompilerThreads",
            "-XX:-UseContainerSupport",
            "-XX:+DisableAttachMechanism",
            "-Xrs",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            // A student's thousandth exception needs its line number as much as the first.
            "-XX:-OmitStackTraceInFastThrow",
            // Identity hashes come from a counter, and the JDK keeps its caches, so that runs repeat exactly.
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:hashCode=3",
            "-XX:SoftRefLRUPolicyMSPerMB=1000000",
            // So that what is in use after a collection is what is alive.
            "-XX:MarkSweepAlwaysCompactCount=1",
            // Else an overflow walks the whole stack in native memory, several times the stack's size.
            "-XX:StackReservedPages=0",
            // Less reserved address space, so that the limit on it means something.
            "-XX:CompressedClassSpaceSize=64m",
            "-XX:ReservedCodeCacheSize=64m",
            "-XX:MaxMetaspaceSize=128m",
            "-Djna.boot.library.path=.",
            "-Djna.nounpack=true",
            "-Djna.platform.library.path=");

    /** The quick compiler can give a long method a frame of several kilobytes, which the interpreter and the optimising one do not. */
    private static final List<String> SMALL_FRAMES = List.of("-XX:-TieredCompilation");

    private static final Duration REFILL_DELAY = Duration.ofMillis(100);
    private static final Duration SELF_TEST_INTERVAL = Duration.ofSeconds(5);

    private enum Use {
        SPARE,
        AT_ONCE,
        BACKGROUND
    }

    private final ChildJvms jvms;
    private final Confinement confinement;
    private final Set<SandboxJvm> alive = ConcurrentHashMap.newKeySet();
    private final Deque<Future<SandboxJvm>> spares = new ArrayDeque<>();
    private final int spareCount;
    private final Object selfTest = new Object();
    private long nextSelfTest = System.nanoTime();
    private volatile boolean proven;
    private volatile String lastProblem = "";

    /** A child is killed when the thread that started it ends, so one lasting thread starts them all. */
    private final ScheduledExecutorService keeper = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "pool-keeper");
        thread.setDaemon(true);
        return thread;
    });

    /** Makes a pool that keeps {@code spareCount} JVMs of the default heap size waiting. */
    @SuppressWarnings("FutureReturnValueIgnored") // The watch ends with the executor.
    public Pool(ChildJvms jvms, Confinement confinement, int spareCount) {
        this.jvms = jvms;
        this.confinement = confinement;
        this.spareCount = spareCount;
        keeper.scheduleWithFixedDelay(() -> watchAll(alive, SandboxJvm::watch), 100, 100, TimeUnit.MILLISECONDS);
        refill();
    }

    /** An executor never runs again a task that has thrown, and any thread can be the one to find the heap full. */
    static <T> void watchAll(Iterable<T> watched, Consumer<T> watch) {
        try {
            for (T one : watched) {
                try {
                    watch.accept(one);
                } catch (RuntimeException e) {
                    System.getLogger(Pool.class.getName())
                            .log(System.Logger.Level.WARNING, "A sandbox JVM could not be watched", e);
                }
            }
        } catch (Throwable passing) {
            // Logging could fail in the same way. The next look is in a moment.
        }
    }

    /**
     * Gives JVMs that run only on a processor that nothing else wants. None is kept warm, since no one is waiting, and none is
     * taken from those who are.
     */
    public RunnerLink.Source background() {
        return new RunnerLink.Source() {
            @Override
            public RunnerLink open(int heapMegabytes) {
                return awaited(spawn(heapMegabytes, Use.BACKGROUND, List.of()));
            }

            @Override
            public RunnerLink openWithSmallFrames(int heapMegabytes) {
                return awaited(spawn(heapMegabytes, Use.BACKGROUND, SMALL_FRAMES));
            }
        };
    }

    @Override
    public RunnerLink openWithSmallFrames(int heapMegabytes) {
        return awaited(spawn(heapMegabytes, Use.AT_ONCE, SMALL_FRAMES));
    }

    @Override
    public synchronized Optional<RunnerLink> spare(int heapMegabytes) {
        Future<SandboxJvm> next = spares.peek();
        long atWork = alive.stream().filter(SandboxJvm::isAtWork).count();
        if (heapMegabytes != DEFAULT_HEAP_MEGABYTES
                || atWork >= Math.min(spareCount, Runtime.getRuntime().availableProcessors())
                || next == null
                || !next.isDone()) {
            return Optional.empty();
        }
        try {
            return started(next).hasGreeted() ? Optional.of(awaited(spares.remove())) : Optional.empty();
        } catch (JudgeFault e) {
            // Whoever has to have a runner will meet this, and tell of it.
            return Optional.empty();
        }
    }

    private static SandboxJvm awaited(Future<SandboxJvm> starting) {
        SandboxJvm jvm = started(starting);
        jvm.awaitReady();
        return jvm;
    }

    /**
     * Why nothing can be graded, or nothing if JVMs start and their lock holds. Each JVM proves its own lock, so this
     * starts one only at first and, now and then, while the last one failed.
     */
    public Optional<String> problem() {
        synchronized (selfTest) {
            if (!proven && System.nanoTime() - nextSelfTest >= 0) {
                try {
                    open(Pool.DEFAULT_HEAP_MEGABYTES).close();
                } catch (JudgeFault e) {
                    nextSelfTest = System.nanoTime() + SELF_TEST_INTERVAL.toNanos();
                }
            }
            return proven ? Optional.empty() : Optional.of(lastProblem);
        }
    }

    @Override
    public RunnerLink open(int heapMegabytes) {
        try {
            SandboxJvm jvm = ready(heapMegabytes);
            proven = true;
            return jvm;
        } catch (JudgeFault e) {
            lastProblem = String.valueOf(e.getMessage());
            proven = false;
            throw e;
        }
    }

    private SandboxJvm ready(int heapMegabytes) {
        SandboxJvm jvm = started(take(heapMegabytes));
        if (!jvm.isAlive()) {
            // A spare can be killed while it waits. If it ended of its own accord, the next will say why.
            jvm.close();
            jvm = started(spawn(heapMegabytes, Use.AT_ONCE, List.of()));
        }
        jvm.awaitReady();
        return jvm;
    }

    private synchronized Future<SandboxJvm> take(int heapMegabytes) {
        Future<SandboxJvm> spare = heapMegabytes == Pool.DEFAULT_HEAP_MEGABYTES ? spares.poll() : null;
        return spare != null ? spare : spawn(heapMegabytes, Use.AT_ONCE, List.of());
    }

    private synchronized void refill() {
        while (spares.size() < spareCount && !keeper.isShutdown()) {
            spares.add(spawn(Pool.DEFAULT_HEAP_MEGABYTES, Use.SPARE, List.of()));
        }
    }

    private Future<SandboxJvm> spawn(int heapMegabytes, Use use, List<String> more) {
        boolean background = use == Use.BACKGROUND;
        List<String> options = new ArrayList<>(OPTIONS);

        options.addAll(JitOptions.LIGHT);
        options.addAll(JitOptions.FOR_TASKS);
        options.addAll(more);
        if (Runtime.version().feature() >= 24) {
            // These warn when JNA loads its library for the lock, and a later one is to refuse.
            options.add("--enable-native-access=ALL-UNNAMED");
        }
        // Only a spare has time to spend on optimising any of its warm-up.
        if (use != Use.SPARE) {
            options.addAll(JitOptions.LATE);
        }
        options.addAll(List.of("-Xms" + heapMegabytes + "m", "-Xmx" + heapMegabytes + "m"));
        ProcessBuilder command = jvms.java(
                options,
                List.of(ChildJvms.RUNNER_JAR, ChildJvms.JNA_JAR),
                RunnerMain.class.getName(),
                ChildJvms.RUNNER_JAR,
                confinement.name().toLowerCase(Locale.ROOT));
        if (background && !SystemUtils.IS_OS_WINDOWS) {
            command.command().addAll(0, List.of("nice", "-n", "19"));
        }
        try {
            return keeper.submit(() -> {
                SandboxJvm jvm = new SandboxJvm(command.start(), background, this::retire);
                alive.add(jvm);
                return jvm;
            });
        } catch (RejectedExecutionException e) {
            throw new JudgeFault("The judge is shutting down.");
        }
    }

    /** The replacement starts a little later, so that it competes neither with the job nor with storing its result. */
    @SuppressWarnings("FutureReturnValueIgnored") // A spare that fails to start says why when it is taken.
    private synchronized void retire(SandboxJvm jvm) {
        alive.remove(jvm);
        if (!keeper.isShutdown()) {
            keeper.schedule(this::refill, REFILL_DELAY.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private static SandboxJvm started(Future<SandboxJvm> jvm) {
        try {
            return jvm.get();
        } catch (ExecutionException e) {
            throw new JudgeFault("A sandbox JVM did not start", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JudgeFault("The judge is shutting down.");
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            keeper.shutdown();
        }
        try {
            // Lets a start that is under way finish, so that its JVM is ended too.
            keeper.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        alive.forEach(SandboxJvm::close);
    }
}
