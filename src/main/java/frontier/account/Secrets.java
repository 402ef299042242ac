package frontier.account;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Makes secrets that cannot be guessed. Thread-safe. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    /** 256 bits, for a cookie or a token. */
    public static String token() {
        return hex(32);
    }

    /** 80 bits, short enough to type. */
    public static String password() {
        return hex(10);
    }

    public static long seed() {
        return RANDOM.nextLong();
    }

    private static String hex(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
