package frontier.recording;

import static frontier.database.schema.Tables.GRADING;
import static frontier.database.schema.Tables.SUBMISSION;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import frontier.assignment.SetVersions;
import frontier.database.StoredFiles;
import frontier.intake.Upload;
import frontier.judge.Judge;
import frontier.judge.SubmissionRun;
import frontier.memory.HeapBudget;
import frontier.problemset.ProblemSet;
import frontier.refusal.RefusedException;
import frontier.runner.wire.Budget;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jooq.DSLContext;

/** Makes runs again, one at a time so that grading keeps the other cores, and remembers them. Thread-safe. */
final class Retakes {
    private static final int MOST_UNDER_WAY = 6;
    private static final int MOST_BYTES_KEPT = 24 << 20;

    /** An allowance for a result's report, which may hold some output. */
    private static final int REPORT_BYTES = 2 * Budget.SHOWN_BYTES + 2000;

    private final DSLContext sql;
    private final SetVersions versions;
    private final Judge judge;
    private final HeapBudget heap;
    private final Map<Take, CompletableFuture<Retake.Result>> underWay = new ConcurrentHashMap<>();
    private final Cache<Take, Retake.Result> finished = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES_KEPT)
            .weigher((Take take, Retake.Result result) -> result.content().length + REPORT_BYTES)
            .expireAfterAccess(Duration.ofHours(1))
            .build();

    /** Its thread ends when idle, so there is nothing to close. */
    private final ExecutorService worker = new ThreadPoolExecutor(
            0,
            1,
            10,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MOST_UNDER_WAY),
            BasicThreadFactory.builder().namingPattern("retake-%d").daemon(true).build());

    Retakes(DSLContext sql, SetVersions versions, Judge judge, HeapBudget heap) {
        this.heap = heap;
        this.sql = sql;
        this.versions = versions;
        this.judge = judge;
    }

    /**
     * The run, now or later.
     *
     * @param admission runs just before new work is queued, and may throw to refuse it
     * @throws RefusedException if too many are waiting
     */
    synchronized CompletableFuture<Retake.Result> of(Take take, Runnable admission) {
        CompletableFuture<Retake.Result> result = underWay.get(take);
        if (result != null) {
            return result;
        }
        Retake.Result known = finished.getIfPresent(take);
        if (known != null) {
            return CompletableFuture.completedFuture(known);
        }
        if (underWay.size() >= MOST_UNDER_WAY) {
            throw RefusedException.tooSoon("Many replays are being made just now.", Duration.ofSeconds(29));
        }
        admission.run();
        result = CompletableFuture.supplyAsync(() -> make(take), worker);
        underWay.put(take, result);
        return result;
    }

    private Retake.Result make(Take take) {
        try (HeapBudget.Scope memory = heap.open()) {
            // While this waited, a run for another instance of the task may have recorded it.
            Retake.Result known = finished.getIfPresent(take);
            return known != null ? known : run(take);
        } finally {
            synchronized (this) {
                underWay.remove(take);
            }
        }
    }

    private Retake.Result run(Take take) {
        var file = sql.select(SUBMISSION.FILE_NAME, SUBMISSION.CONTENT)
                .from(GRADING)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(GRADING.SUBMISSION_ID))
                .where(GRADING.ID.eq(take.gradingId()))
                .fetchSingle();
        ProblemSet set = versions.set(take.versionId());
        Retake retake = new Retake(take);
        try (SubmissionRun run = judge.load(
                take.alone() ? set.only(List.of(take.taskId())) : set,
                versions.references(take.versionId()),
                () -> Upload.of(file.value1(), StoredFiles.get(sql, file.value2())))) {
            run.repeat(take.taskId(), retake);
        }
        Map<Take, Retake.Result> results = retake.results();
        finished.putAll(results);
        return requireNonNull(results.get(take));
    }
}
