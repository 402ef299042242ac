package frontier.common;

import java.util.Arrays;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Stands in a form for what the form showed, so that saving it cannot overwrite a change that its sender never saw. */
public final class Stamp {
    private Stamp() {}

    /** Of values that say all of themselves in their text, as records do. */
    public static String of(Object... shown) {
        return DigestUtils.sha256Hex(Arrays.toString(shown));
    }

    /**
     * Refuses a form if what it showed has changed. Call it under the lock that the change takes.
     *
     * @param seen the form's stamp, or null where the change comes from no form
     * @param what as in "the terms"
     */
    public static void require(@Nullable String seen, String current, String what) {
        if (seen != null && !seen.equals(current)) {
            throw RefusedException.stale(
                    "Someone has changed " + what + " since you opened this page. It now shows what is"
                            + " saved. Make your change again if you still want it.");
        }
    }
}
