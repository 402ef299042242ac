package frontier.runner.meter;

import java.util.Random;

/** Takes the place of {@code ThreadLocalRandom} and {@code SecureRandom}, which cannot be seeded. */
public class SeededRandom extends Random {
    public SeededRandom() {
        super(Determinism.seed());
    }

    SeededRandom(long seed) {
        super(seed);
    }

    public static SeededRandom current() {
        return Determinism.SHARED;
    }
}
