package frontier.runner.meter;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Locale;
import java.util.TimeZone;

/** A submission's only clock. Each task begins at the same instant, and one step takes one nanosecond. */
public final class MeterClock extends Clock {
    private static final Instant EPOCH = Instant.parse("2020-01-01T00:00:00Z");

    private final ZoneId zone;

    private MeterClock(ZoneId zone) {
        this.zone = zone;
    }

    static Instant now() {
        return EPOCH.plusNanos(nanoTime());
    }

    @Replaces(System.class)
    public static long nanoTime() {
        return Meter.elapsed();
    }

    @Replaces(System.class)
    public static long currentTimeMillis() {
        return now().toEpochMilli();
    }

    @Replaces(Clock.class)
    public static Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    @Replaces(Clock.class)
    public static Clock systemDefaultZone() {
        return systemUTC();
    }

    @Replaces(Clock.class)
    public static Clock system(ZoneId zone) {
        return new MeterClock(zone);
    }

    @Replaces(value = Calendar.class, name = "getInstance")
    public static Calendar calendar() {
        return setToNow(Calendar.getInstance());
    }

    @Replaces(value = Calendar.class, name = "getInstance")
    public static Calendar calendar(TimeZone zone) {
        return setToNow(Calendar.getInstance(zone));
    }

    @Replaces(value = Calendar.class, name = "getInstance")
    public static Calendar calendar(Locale locale) {
        return setToNow(Calendar.getInstance(locale));
    }

    @Replaces(value = Calendar.class, name = "getInstance")
    public static Calendar calendar(TimeZone zone, Locale locale) {
        return setToNow(Calendar.getInstance(zone, locale));
    }

    private static Calendar setToNow(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    @Override
    public ZoneId getZone() {
        return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
        return system(other);
    }

    @Override
    public Instant instant() {
        return now();
    }
}
