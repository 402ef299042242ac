package frontier.own;

import org.jspecify.annotations.Nullable;

/**
 * The code in a set's {@code domain} folder. This class knows it only by a hash of its sources, which is all that crosses
 * a pipe with a problem. Its subclasses have somewhere to run it.
 */
public class OwnCode {
    private final String hash;

    public OwnCode(String hash) {
        this.hash = hash;
    }

    public final String hash() {
        return hash;
    }

    /** What is known of an instance's states, and the means to learn more. */
    public StateGraph graphOf(String className, String text) {
        throw new IllegalStateException("The domain " + className + " has nowhere to run");
    }

    public long heapBytes() {
        return 0;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof OwnCode code && code.hash.equals(hash);
    }

    @Override
    public final int hashCode() {
        return hash.hashCode();
    }
}
