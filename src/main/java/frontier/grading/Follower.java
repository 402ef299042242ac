package frontier.grading;

import frontier.judge.report.TaskReport;
import frontier.recording.FirstFailures;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Keeps a grading's first failures and, if someone may be watching, stores its progress without holding it up. */
final class Follower extends FirstFailures implements AutoCloseable {
    private static final ExecutorService WRITERS = Executors.newCachedThreadPool(BasicThreadFactory.builder()
            .namingPattern("progress-%d")
            .daemon(true)
            .build());

    private final Reports reports;
    private final long gradingId;
    private final boolean watched;
    private CompletableFuture<Void> written = CompletableFuture.completedFuture(null);
    private int finished;

    Follower(Reports reports, long gradingId, boolean watched) {
        this.reports = reports;
        this.gradingId = gradingId;
        this.watched = watched;
    }

    @Override
    public void taskRun(TaskReport visible) {
        int ordinal = finished++;
        if (watched) {
            written = written.thenRunAsync(() -> reports.noteProgress(gradingId, ordinal, visible), WRITERS);
        }
    }

    /** Waits for the writes, so that none comes after the grading's end has cleared them. */
    @Override
    public void close() {
        written.join();
    }
}
