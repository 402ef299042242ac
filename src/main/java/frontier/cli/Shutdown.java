package frontier.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;

/** Lets a command run until the process is told to stop, and then holds the process while the command tidies up. */
final class Shutdown implements AutoCloseable {
    private final CountDownLatch asked = new CountDownLatch(1);
    private final Semaphore done = new Semaphore(0);

    Shutdown() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            asked.countDown();
            done.acquireUninterruptibly();
        }));
    }

    void await() throws InterruptedException {
        asked.await();
    }

    @Override
    public void close() {
        done.release();
    }
}
