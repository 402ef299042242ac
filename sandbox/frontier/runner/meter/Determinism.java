package frontier.runner.meter;

/** The source of all that would otherwise differ between runs: random seeds and identity hashes. */
public final class Determinism {
    private static final long SEED = 0x5EED;

    /** More than the JDK uses up before the first enum constant, and between one and the next. */
    private static final int FIRST_PINNED_HASH = 20_000;

    private static final int PINNED_HASH_STRIDE = 1021;

    private static final int TASK_HASH_STRIDE = 4096;

    static final SeededRandom SHARED = new SeededRandom(SEED);

    private static int objectsHashed;
    private static int pinnedHash = FIRST_PINNED_HASH;

    private Determinism() {}

    /** Makes an instance's random numbers independent of the instances before it. */
    public static void beginInstance() {
        SHARED.setSeed(SEED);
    }

    /** Starting up draws a varying number of identity hashes, so each task begins at a round one. */
    public static void beginTask() {
        objectsHashed = 0;
        drawHashesUpTo((System.identityHashCode(new Object()) / TASK_HASH_STRIDE + 1) * TASK_HASH_STRIDE);
    }

    /** The seed of a generator that was made without one. */
    public static long seed() {
        return SHARED.nextLong();
    }

    /** The hash of an object whose class has none of its own, given what is stored in it: 0 until first asked. */
    public static int hash(int stored) {
        return stored != 0 ? stored : ++objectsHashed * 0x9E3779B9;
    }

    /**
     * Fixes an enum constant's hash, which cannot be overridden. A sandbox JVM hands out identity hashes from a
     * counter, but the JDK draws on it too, as its caches come and go. Running it up to a set mark hides that.
     */
    @SuppressWarnings("ReturnValueIgnored") // Asking is what assigns the hash.
    public static void pin(Object constant) {
        pinnedHash += PINNED_HASH_STRIDE;
        drawHashesUpTo(pinnedHash);
        System.identityHashCode(constant);
    }

    /** Bounded, for a JVM whose hashes are random, as under a student's debugger. */
    private static void drawHashesUpTo(int mark) {
        int left = FIRST_PINNED_HASH + TASK_HASH_STRIDE;
        while (left > 0 && System.identityHashCode(new Object()) < mark) {
            left--;
        }
    }
}
