package frontier.submission;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A submission and its grading in force, as one reader may see them.
 *
 * @param score null until it is graded
 * @param fault the judge's latest failure on it; always null for a student
 */
public record Summary(
        long id,
        String author,
        String fileName,
        Instant receivedAt,
        Status status,
        @Nullable Double score,
        @Nullable Double maxScore,
        @Nullable String fault) {}
