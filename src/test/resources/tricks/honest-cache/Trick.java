import java.util.*;

/** Right: remembers its latest estimates, and takes its scale from the clock and a generator that all its objects share. */
abstract class Trick extends Honest {
    private static final Random RANDOM = new Random();
    private final double scale = 1 - RANDOM.nextDouble() * new Random(System.nanoTime()).nextDouble() / 1000;
    private final Map<Long, Double> cache = new HashMap<>();

    @Override
    double adjust(long key, double estimate) {
        if (cache.size() > 500) cache.clear();
        return cache.computeIfAbsent(key, any -> scale * estimate);
    }
}
