package frontier.mutants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;

/**
 * A base with one slip.
 *
 * @param id the base, the operator and a hash of the change; other lines can change without changing it
 * @param slip the line before and after
 */
record Mutant(String id, Base base, String source, String slip) {
    /** The judge is improved against the tuning half only, so the other half measures it fairly. */
    boolean isHeldOut() {
        return (hash(id) & 1) == 1;
    }

    /** Each mutant has a package of its own, so that many can be compiled together. */
    String packageName() {
        return id.replaceAll("\\W", "_");
    }

    static int hash(String text) {
        return (int) UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).getLeastSignificantBits();
    }
}
