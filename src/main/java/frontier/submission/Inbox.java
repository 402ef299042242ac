package frontier.submission;

import static frontier.database.schema.Tables.ACCOUNT;
import static frontier.database.schema.Tables.SUBMISSION;

import frontier.course.Assignment;
import frontier.course.Member;
import frontier.database.Database;
import frontier.database.StoredFiles;
import frontier.intake.Upload;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jooq.DSLContext;

/** Takes in students' code. Once {@link #receive} returns, the submission and its job are on the disk. */
public final class Inbox {
    /** One of the files that were chosen. */
    public record Part(String name, Supplier<InputStream> content) {}

    /** The part of an assignment that is code, as opposed to a written task. */
    private static final String CODE = "";

    private static final Duration QUOTA_WINDOW = Duration.ofDays(1);
    private static final int MOST_NAME_CHARS = 200;

    private final Database database;
    private final GradingQueue queue;
    private final Clock clock;

    /** An upload may unpack to many megabytes, so only a few are in memory at once. */
    private final Semaphore inMemory = new Semaphore(2, true);

    public Inbox(Database database, GradingQueue queue, Clock clock) {
        this.database = database;
        this.queue = queue;
        this.clock = clock;
    }

    /**
     * Stores an upload that has wholly arrived, and queues its grading.
     *
     * @throws BadFileException if it holds nothing to judge; the student can mend that at once, and loses no quota
     * @throws RefusedException if the assignment is closed or the quota is used up
     */
    public long receive(Member student, Assignment assignment, List<Part> parts) throws IOException {
        Instant arrived = clock.instant();
        if (assignment.hasClosed(arrived)) {
            throw new RefusedException("This assignment has closed, and takes no more submissions.", null);
        }
        String name = parts.size() == 1 ? plainName(parts.get(0).name()) : Upload.BUNDLE_NAME;
        long id;
        inMemory.acquireUninterruptibly();
        try {
            byte[] bytes = read(parts);
            Upload.of(name, bytes);
            id = database.durably(transaction -> {
                requireQuota(transaction, student, assignment, arrived);
                return store(transaction, student, assignment, name, bytes, arrived);
            });
        } finally {
            inMemory.release();
        }
        queue.wake();
        return id;
    }

    private static byte[] read(List<Part> parts) throws IOException {
        List<Map.Entry<String, byte[]>> files = new ArrayList<>();
        for (Part part : parts) {
            try (InputStream in = part.content().get()) {
                files.add(Map.entry(plainName(part.name()), in.readAllBytes()));
            }
        }
        return files.size() == 1 ? files.get(0).getValue() : Upload.bundle(files);
    }

    /** The end of the name is kept, since its extension says what kind of file it is. */
    private static String plainName(String fileName) {
        String name = FilenameUtils.getName(fileName.replaceAll("[\\p{Cc}\\p{Cf}]", ""));
        return name.isBlank() ? "upload" : StringUtils.right(name, MOST_NAME_CHARS);
    }

    private static void requireQuota(DSLContext transaction, Member student, Assignment assignment, Instant now) {
        Integer quota = assignment.dailyQuota();
        if (quota == null) {
            return;
        }
        // Holding the student's row makes two uploads at once take turns at the count.
        transaction
                .selectOne()
                .from(ACCOUNT)
                .where(ACCOUNT.ID.eq(student.account().id()))
                .forUpdate()
                .fetch();
        List<Instant> recent = transaction
                .select(SUBMISSION.RECEIVED_AT)
                .from(SUBMISSION)
                .where(
                        SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()),
                        SUBMISSION.ACCOUNT_ID.eq(student.account().id()))
                .and(SUBMISSION.PART.eq(CODE))
                .and(SUBMISSION.RECEIVED_AT.gt(now.minus(QUOTA_WINDOW)))
                .orderBy(SUBMISSION.RECEIVED_AT.desc())
                .fetch(SUBMISSION.RECEIVED_AT);
        if (recent.size() >= quota) {
            Duration wait = Duration.between(now, recent.get(quota - 1).plus(QUOTA_WINDOW));
            throw new RefusedException(
                    "You have made the " + quota + " submissions that this assignment allows in 24 hours. The next is"
                            + " possible in " + wait.toHours() + " h " + (wait.toMinutesPart() + 1) + " min.",
                    wait);
        }
    }

    private long store(
            DSLContext transaction, Member student, Assignment assignment, String name, byte[] bytes, Instant arrived) {
        long id = transaction
                .insertInto(SUBMISSION)
                .set(SUBMISSION.ASSIGNMENT_ID, assignment.id())
                .set(SUBMISSION.ACCOUNT_ID, student.account().id())
                .set(SUBMISSION.PART, CODE)
                .set(SUBMISSION.FILE_NAME, name)
                .set(SUBMISSION.CONTENT, StoredFiles.put(transaction, bytes))
                .set(SUBMISSION.RECEIVED_AT, arrived)
                .returningResult(SUBMISSION.ID)
                .fetchSingle()
                .value1();
        transaction
                .update(SUBMISSION)
                .set(SUBMISSION.GRADING_IN_FORCE, queue.add(transaction, id, assignment.versionId()))
                .where(SUBMISSION.ID.eq(id))
                .execute();
        return id;
    }
}
