package frontier.teaching.grading;

import static frontier.platform.database.schema.Tables.WORKER;

import frontier.common.UserInput;
import frontier.platform.database.Rows;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jooq.DSLContext;

/** The processes that grade, on whichever machine, as each last reported. */
public record Workers(DSLContext sql, Clock clock) {
    public static final Duration REPORT_INTERVAL = Duration.ofSeconds(5);
    private static final Duration SILENCE = Duration.ofSeconds(30);
    private static final Duration REMEMBERED = Duration.ofHours(1);

    /** {@code problem} is why it cannot grade, or empty. */
    public record Worker(String name, int threads, String problem, Instant seenAt, boolean silent) {
        public boolean isAble() {
            return !silent && problem.isEmpty();
        }
    }

    public void report(String name, int threads, String problem) {
        sql.transaction(inside -> {
            Instant forgotten = clock.instant().minus(REMEMBERED);
            Rows.delete(inside.dsl(), WORKER, WORKER.NAME.eq(name).or(WORKER.SEEN_AT.lt(forgotten)));
            inside.dsl()
                    .insertInto(WORKER)
                    .set(WORKER.NAME, name)
                    .set(WORKER.THREADS, threads)
                    .set(WORKER.PROBLEM, UserInput.clean(problem))
                    .set(WORKER.SEEN_AT, clock.instant())
                    .execute();
        });
    }

    public void leave(String name) {
        Rows.delete(sql, WORKER, WORKER.NAME.eq(name));
    }

    public List<Worker> all() {
        Instant lately = clock.instant().minus(SILENCE);
        return sql.selectFrom(WORKER).orderBy(WORKER.NAME).fetch(row -> {
            Instant seen = row.getSeenAt();
            return new Worker(row.getName(), row.getThreads(), row.getProblem(), seen, seen.isBefore(lately));
        });
    }
}
