package frontier.common.memory;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The heap that requests and gradings may use together. A job {@linkplain #open opens} a claim on its thread, and any code
 * that is about to allocate much says so with {@link #use}, which waits for room. Jobs share a pool, of which each may have
 * half. One job at a time may take any amount outside it. That one never waits, so no job is refused and none waits for ever.
 *
 * <p>A job must not hold memory while it waits for a client or for a student's code: see {@link Spool}.
 *
 * <p>A heap has no room for two of the largest jobs. So where a second budget is for work that must never be waited for, a
 * large job of that one {@linkplain #giveWay gives way} to a large job of the first, and begins again afterwards.
 */
public final class HeapBudget {
    /** A job that needs no more than this never waits. */
    private static final long FREE_BYTES = 1 << 20;

    private static final int TURNS_BETWEEN_LOOKS = 4096;
    private static final ThreadLocal<@Nullable Claim> CURRENT = new ThreadLocal<>();

    /** Gives back, when it is closed, what its thread has used since it began. */
    public interface Scope extends AutoCloseable {
        @Override
        void close();
    }

    private final long mostForOne;
    private final @Nullable HeapBudget senior;
    private long poolLeft;
    private volatile @Nullable Claim beyondPool;

    public HeapBudget(long poolBytes) {
        this(poolBytes, null);
    }

    /** Makes a budget whose large jobs give way to those of another. */
    public HeapBudget(long poolBytes, @Nullable HeapBudget senior) {
        this.senior = senior;
        poolLeft = poolBytes;
        mostForOne = poolBytes / 2;
    }

    /** Begins a job on this thread. */
    public Scope open() {
        Claim claim = new Claim();
        Scope binding = bind(claim);
        return () -> {
            claim.set(0);
            binding.close();
        };
    }

    /** Begins a part of this thread's job. */
    public static Scope part() {
        Claim claim = CURRENT.get();
        if (claim == null) {
            return () -> {};
        }
        long before = claim.used;
        return () -> claim.set(before);
    }

    /** Does a part of this thread's job that can be begun again, and so may {@link #giveWay}. */
    public static <T> T repeatable(Supplier<T> work) {
        while (true) {
            try (Scope part = part()) {
                return work.get();
            } catch (GivingWay e) {
                e.senior.awaitNoneBeyondPool();
            }
        }
    }

    public static void repeatable(Runnable work) {
        repeatable(() -> {
            work.run();
            return true;
        });
    }

    /**
     * For each turn of a long loop in a {@link #repeatable} part. It may end the part, so that its memory is let go of.
     *
     * @param turn any number that differs from turn to turn; only some are looked at
     */
    public static void giveWay(long turn) {
        Claim claim = turn % TURNS_BETWEEN_LOOKS == 0 ? CURRENT.get() : null;
        HeapBudget senior = claim == null ? null : claim.budget().senior;
        if (claim != null && senior != null && claim.used > senior.mostForOne && senior.beyondPool != null) {
            throw new GivingWay(senior);
        }
    }

    private static final class GivingWay extends RuntimeException {
        final transient HeapBudget senior;

        GivingWay(HeapBudget senior) {
            this.senior = senior;
        }
    }

    private synchronized void awaitNoneBeyondPool() {
        while (beyondPool != null) {
            awaitChange();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Its callers loop.
    private synchronized void awaitChange() {
        try {
            wait();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for memory", e);
        }
    }
    /** For work under a lock, which must not wait for memory: the job that has the memory may be waiting for the lock. */
    public static Scope exempt() {
        return bind(null);
    }

    /** Makes work for another thread a job of its own, in the same budget as this thread's. */
    public static Runnable asJob(Runnable work) {
        Claim claim = CURRENT.get();
        return claim == null
                ? work
                : () -> {
                    try (Scope job = claim.budget().open()) {
                        work.run();
                    }
                };
    }

    /** Waits until this thread's job may use about so many more bytes. Outside a job it does nothing. */
    public static void use(long bytes) {
        Claim claim = CURRENT.get();
        if (claim != null) {
            claim.set(claim.used + bytes);
        }
    }

    private static Scope bind(@Nullable Claim claim) {
        Claim outer = CURRENT.get();
        CURRENT.set(claim);
        return () -> CURRENT.set(outer);
    }

    private final class Claim {
        long used;
        long fromPool;

        HeapBudget budget() {
            return HeapBudget.this;
        }

        void set(long bytes) {
            if (Math.max(used, bytes) > FREE_BYTES) {
                settle(this, Math.max(0, bytes - FREE_BYTES));
            }
            used = bytes;
        }
    }

    private synchronized void settle(Claim claim, long wanted) {
        while (!fits(claim, wanted) && beyondPool != null && !claim.equals(beyondPool)) {
            awaitChange();
        }
        long share = wanted;
        if (!fits(claim, wanted)) {
            beyondPool = claim;
            share = 0;
        } else if (claim.equals(beyondPool)) {
            beyondPool = null;
        }
        poolLeft -= share - claim.fromPool;
        claim.fromPool = share;
        notifyAll();
    }

    private boolean fits(Claim claim, long wanted) {
        return wanted <= mostForOne && wanted - claim.fromPool <= poolLeft;
    }
}
