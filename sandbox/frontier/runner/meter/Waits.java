package frontier.runner.meter;

import frontier.wire.Outcome;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.StampedLock;
import org.jspecify.annotations.Nullable;

/** The checks in {@code allowed.txt} before a lock is taken. With one thread, a lock that is not free never will be. */
public final class Waits {
    private Waits() {}

    /** The only lock of the JDK's that a submission can extend is {@code ReentrantLock}, which is always free. */
    public static void free(@Nullable Object lock) {
        if (lock instanceof Lock jdks && Sizes.isJdks(lock)) {
            require(jdks.tryLock());
            jdks.unlock();
        }
    }

    /** A subclass's answer could not be believed, so it is not asked. */
    public static void readable(@Nullable Object lock) {
        if (lock instanceof StampedLock stamped) {
            require(lock.getClass() == StampedLock.class && !stamped.isWriteLocked());
        }
    }

    public static void writable(@Nullable Object lock) {
        readable(lock);
        require(!(lock instanceof StampedLock stamped && stamped.isReadLocked()));
    }

    private static void require(boolean free) {
        if (!free) {
            throw Meter.stop(
                    Outcome.Cause.FORBIDDEN,
                    "Waiting for a lock is not allowed in a solver, which runs on one thread. Unlock it first, or use a"
                            + " ReentrantLock. It was reached");
        }
    }
}
