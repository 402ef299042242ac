package frontier.runner.meter;

import java.util.logging.Level;
import java.util.logging.LogRecord;

/** Is made in place of a {@code LogRecord}, and has the meter's time. */
public class MeterLogRecord extends LogRecord {
    public MeterLogRecord(Level level, String message) {
        super(level, message);
        super.setInstant(MeterClock.now());
        super.setSequenceNumber(Meter.elapsed());
        super.setLongThreadID(RepeatableWorld.THREAD_ID);
    }
}
