package frontier.publishing;

import static frontier.database.schema.Tables.SET_VERSION;

import frontier.assignment.SetVersions;
import frontier.assignment.Statement;
import frontier.database.Database;
import frontier.database.StoredJson;
import frontier.files.BadFileException;
import frontier.judge.Judge;
import frontier.problemset.ProblemSet;
import frontier.problemset.SetFiles;
import frontier.refusal.Typed;
import frontier.verify.Verifier;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The job that verifies an uploaded version, with the assignment's own hidden instances. */
public final class Verification {
    private static final Logger LOG = LoggerFactory.getLogger(Verification.class);
    private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(500);

    private final DSLContext sql;
    private final SetVersions versions;
    private final Judge judge;

    public Verification(Database database, SetVersions versions, Judge judge) {
        this.sql = database.sql();
        this.versions = versions;
        this.judge = judge;
    }

    public void verify(long id) {
        if (!sql.fetchExists(SET_VERSION, unfinished(id))) {
            return;
        }
        try {
            SetFiles files = versions.files(id);
            ProblemSet set = versions.set(id);
            sql.update(SET_VERSION)
                    .set(SET_VERSION.TITLE, Typed.clean(set.title()))
                    .set(SET_VERSION.PROGRESS, "Running the references")
                    .where(unfinished(id))
                    .execute();
            Verifier.Verification result = Verifier.verify(files, set, judge, progress(id));
            versions.keepReferences(sql, id, result.references());
            finish(
                    id,
                    result.problems().isEmpty() ? Version.State.VERIFIED : Version.State.FAILED,
                    result.problems(),
                    Stream.concat(result.notes().stream(), Statement.missingImages(set.statement(), files).stream())
                            .toList());
        } catch (BadFileException e) {
            finish(id, Version.State.FAILED, e.problems(), List.of());
        } catch (OutOfMemoryError e) {
            finish(
                    id,
                    Version.State.FAILED,
                    List.of("The references ran out of memory on this set. Make its instances smaller."),
                    List.of());
        } catch (RuntimeException e) {
            if (Thread.currentThread().isInterrupted()) {
                // The server is stopping, and will take this up again.
                throw e;
            }
            LOG.warn("Version {} could not be verified", id, e);
            finish(
                    id,
                    Version.State.UNTRIED,
                    List.of("The judge failed, so the set is untried: " + e.getMessage()),
                    List.of());
        }
    }

    private Verifier.Progress progress(long id) {
        AtomicLong next = new AtomicLong(System.nanoTime());
        return (stage, done, total) -> {
            long due = next.get();
            if (System.nanoTime() - due >= 0
                    && next.compareAndSet(due, System.nanoTime() + PROGRESS_INTERVAL.toNanos())) {
                sql.update(SET_VERSION)
                        .set(SET_VERSION.PROGRESS, "Running the " + stage + ": " + done + " of " + total + " done")
                        .where(unfinished(id))
                        .execute();
            }
        };
    }

    private void finish(long id, Version.State state, List<String> problems, List<String> notes) {
        sql.update(SET_VERSION)
                .set(SET_VERSION.STATUS, state.name())
                .set(SET_VERSION.PROGRESS, "")
                .set(SET_VERSION.FINDINGS, StoredJson.write(new Version.Findings(problems, notes)))
                .where(unfinished(id))
                .execute();
    }

    private static Condition unfinished(long id) {
        return SET_VERSION.ID.eq(id).and(SET_VERSION.STATUS.eq(Version.State.VERIFYING.name()));
    }
}
