package frontier.runner.meter;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Is made in place of a {@code WeakReference}. The collector never clears it, since when it would varies. */
public class KeptWeakReference<T> extends WeakReference<T> {
    @SuppressWarnings("unused")
    private @Nullable T kept;

    public KeptWeakReference(@Nullable T referent) {
        this(referent, null);
    }

    public KeptWeakReference(@Nullable T referent, @Nullable ReferenceQueue<? super T> queue) {
        super(referent, queue);
        kept = referent;
    }

    @Override
    public void clear() {
        super.clear();
        kept = null;
    }
}
