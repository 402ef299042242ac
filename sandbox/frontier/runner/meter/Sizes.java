package frontier.runner.meter;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.Buffer;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How large the JDK's objects are. A submission's own have no size, since they are metered as they run. */
final class Sizes {
    private static final int DIGITS_PER_WORD = 9;

    private Sizes() {}

    static boolean isJdks(Object object) {
        return object.getClass().getClassLoader() == null;
    }

    /** The elements, characters or words in an object, not counting what is inside those. */
    static long of(@Nullable Object data) {
        if (data == null) {
            return 0;
        } else if (data instanceof String text) {
            return text.length();
        } else if (data.getClass().isArray()) {
            return Array.getLength(data);
        }
        int count = isJdks(data) ? count(data) : data instanceof Extension extension ? extension.frontier$size() : 0;
        if (data instanceof BitSet) {
            return Integer.toUnsignedLong(count) / Long.SIZE;
        } else if (data instanceof BigInteger) {
            return count / Integer.SIZE;
        }
        return data instanceof BigDecimal ? count / DIGITS_PER_WORD : count;
    }

    private static int count(Object data) {
        if (data instanceof BitSet bits) {
            return bits.length();
        } else if (data instanceof BigInteger number) {
            return number.bitLength();
        } else if (data instanceof BigDecimal number) {
            return number.precision();
        } else if (data instanceof Buffer buffer) {
            return buffer.remaining();
        } else if (data instanceof Collection<?> collection) {
            return collection.size();
        } else if (data instanceof Map<?, ?> map) {
            return map.size();
        }
        return data instanceof CharSequence text ? text.length() : 0;
    }
}
