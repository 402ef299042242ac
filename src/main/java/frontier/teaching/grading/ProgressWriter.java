package frontier.teaching.grading;

import frontier.engine.judge.report.TaskReport;
import frontier.teaching.grading.recording.FirstFailures;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a grading's first failures and, if someone may be watching, stores its progress without holding it up. */
final class ProgressWriter extends FirstFailures implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ProgressWriter.class);
    private static final ExecutorService WRITERS = Executors.newCachedThreadPool(BasicThreadFactory.builder()
            .namingPattern("progress-%d")
            .daemon(true)
            .build());

    private final Reports reports;
    private final long gradingId;
    private final boolean watched;
    private CompletableFuture<Void> written = CompletableFuture.completedFuture(null);
    private int finished;

    ProgressWriter(Reports reports, long gradingId, boolean watched) {
        this.reports = reports;
        this.gradingId = gradingId;
        this.watched = watched;
    }

    @Override
    public void taskRun(TaskReport visible) {
        int ordinal = finished++;
        if (watched) {
            written = written.thenRunAsync(() -> note(ordinal, visible), WRITERS);
        }
    }

    /** Progress is only shown, so losing some is no reason to lose the grading. */
    private void note(int ordinal, TaskReport visible) {
        try {
            reports.noteProgress(gradingId, ordinal, visible);
        } catch (RuntimeException e) {
            LOG.warn("The progress of grading {} was not stored: {}", gradingId, ExceptionUtils.getRootCauseMessage(e));
        }
    }

    /** Waits for the writes, so that none comes after the grading's end has cleared them. */
    @Override
    public void close() {
        written.join();
    }
}
