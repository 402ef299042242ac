package frontier.runner.meter;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/** Is made in place of a {@code SoftReference}. The collector never clears it, since when it would varies. */
public class KeptSoftReference<T> extends SoftReference<T> {
    @SuppressWarnings("unused")
    private @Nullable T kept;

    public KeptSoftReference(@Nullable T referent) {
        this(referent, null);
    }

    public KeptSoftReference(@Nullable T referent, @Nullable ReferenceQueue<? super T> queue) {
        super(referent, queue);
        kept = referent;
    }

    @Override
    public void clear() {
        super.clear();
        kept = null;
    }
}
