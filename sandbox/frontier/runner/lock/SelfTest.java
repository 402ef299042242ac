package frontier.runner.lock;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Tries what the lock must refuse. Each try would be harmless if it got through. */
final class SelfTest {
    private static final int AF_UNIX = 1;
    private static final int SOCK_STREAM = 1;

    private record Probe(String what, Function function, List<Object> arguments) {}

    private final List<Probe> probes;
    private final CountDownLatch locked = new CountDownLatch(1);
    private final FutureTask<List<String>> onOlderThread;

    /** Prepares the test. This must happen before the lock, which would stop the second thread from starting. */
    SelfTest(NativeLibrary libc) {
        int self = libc.getFunction("getpid").invokeInt(new Object[0]);
        Pointer none = new Pointer(0);
        probes = List.of(
                new Probe("open a file", libc.getFunction("open"), List.of("/dev/null", 0)),
                new Probe("open a socket", libc.getFunction("socket"), List.of(AF_UNIX, SOCK_STREAM, 0)),
                new Probe("run a program", libc.getFunction("execve"), List.of("", none, none)),
                new Probe("send a signal", libc.getFunction("kill"), List.of(self, 0)));
        // JNA loads classes from its jar when first used, which the lock would also stop.
        Lock.wasRefused(libc.getFunction("chdir").invokeInt(new Object[] {""}));
        onOlderThread = new FutureTask<>(() -> {
            locked.await();
            return gotThrough();
        });
        Thread thread = new Thread(onOlderThread, "self-test");
        thread.setDaemon(true);
        thread.start();
    }

    void run() throws LockException {
        Set<String> possible = new LinkedHashSet<>(gotThrough());
        locked.countDown();
        try {
            possible.addAll(onOlderThread.get());
        } catch (InterruptedException | ExecutionException e) {
            throw new LockException("The lock's self-test failed to run: " + e);
        }
        if (canStartThread()) {
            possible.add("start a thread");
        }
        if (!possible.isEmpty()) {
            throw new LockException("The lock does not hold: a locked JVM could " + String.join(", ", possible) + ".");
        }
    }

    private List<String> gotThrough() {
        return probes.stream()
                .filter(probe -> !Lock.wasRefused(
                        probe.function().invokeInt(probe.arguments().toArray())))
                .map(Probe::what)
                .toList();
    }

    private static boolean canStartThread() {
        try {
            new Thread(() -> {}).start();
            return true;
        } catch (OutOfMemoryError refused) {
            return false;
        }
    }
}
