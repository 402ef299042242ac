package frontier.testing;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;

/** The real time, or a time that a test has set. */
public final class MovableClock extends Clock {
    private volatile Optional<Instant> fixed = Optional.empty();

    public void set(Instant time) {
        fixed = Optional.of(time);
    }

    public void release() {
        fixed = Optional.empty();
    }

    @Override
    public Instant instant() {
        return fixed.orElseGet(Instant::now);
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException();
    }
}
