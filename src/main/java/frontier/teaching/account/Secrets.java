package frontier.teaching.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.stream.Collectors;

/** Makes secrets that cannot be guessed. Thread-safe. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private static final String LEGIBLE = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

    private Secrets() {}

    /** 256 bits, for a cookie or a token. */
    public static String token() {
        return hex(32);
    }

    /** 80 bits, short enough to type. */
    public static String password() {
        return hex(10);
    }

    /** Ten characters that are easy to read from a slide. */
    public static String code() {
        return RANDOM.ints(10, 0, LEGIBLE.length())
                .mapToObj(i -> LEGIBLE.substring(i, i + 1))
                .collect(Collectors.joining());
    }

    /** Compares in a time that does not depend on how much is right. */
    public static boolean same(String secret, String sent) {
        return MessageDigest.isEqual(secret.getBytes(UTF_8), sent.getBytes(UTF_8));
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
