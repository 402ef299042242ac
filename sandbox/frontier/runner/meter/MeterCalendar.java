package frontier.runner.meter;

import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** Is made in place of a {@code GregorianCalendar}, and begins at the meter's time. */
public class MeterCalendar extends GregorianCalendar {
    public MeterCalendar() {
        this(TimeZone.getDefault());
    }

    public MeterCalendar(TimeZone zone) {
        this(zone, Locale.getDefault(Locale.Category.FORMAT));
    }

    public MeterCalendar(Locale locale) {
        this(TimeZone.getDefault(), locale);
    }

    public MeterCalendar(TimeZone zone, Locale locale) {
        // The constructors without a date show the real time to a subclass's methods.
        super(1970, JANUARY, 1);
        Calendar local = Calendar.getInstance(locale);
        super.setFirstDayOfWeek(local.getFirstDayOfWeek());
        super.setMinimalDaysInFirstWeek(local.getMinimalDaysInFirstWeek());
        super.setTimeZone(zone);
        super.setTimeInMillis(MeterClock.currentTimeMillis());
    }

    public MeterCalendar(int year, int month, int day) {
        super(year, month, day);
    }

    public MeterCalendar(int year, int month, int day, int hour, int minute) {
        super(year, month, day, hour, minute);
    }

    public MeterCalendar(int year, int month, int day, int hour, int minute, int second) {
        super(year, month, day, hour, minute, second);
    }
}
