package frontier.teaching.trace;

import static frontier.platform.database.schema.Tables.WORKSHEET;

import frontier.catalog.tasks.trace.HandStep;
import frontier.catalog.tasks.trace.HandTrace;
import frontier.catalog.tasks.trace.Worksheet;
import frontier.common.RefusedException;
import frontier.common.Stamp;
import frontier.platform.database.Database;
import frontier.platform.database.Rows;
import frontier.platform.database.StoredJson;
import frontier.platform.database.schema.tables.records.WorksheetRecord;
import frontier.teaching.assignment.SetVersions;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;

/** Each person's graphs for hand traces, which are stored when first opened, and the steps that they have saved. */
public record Worksheets(Database database, SetVersions versions) {
    /** The number of the graph that counts. Practice graphs are numbered from 1, and are the same for everyone. */
    public static final int COUNTED = 0;

    public static final int PRACTICE_GRAPHS = 10;

    /** Names one person's sheet. The version says which search the task asks for. */
    public record Key(long assignmentId, long versionId, long accountId, String task, int number) {}

    /** A sheet as it is stored. */
    public record Saved(long id, Key key, Worksheet sheet) {
        /** For a form. It differs between people, so that one's page cannot be saved as another's. */
        public String stamp() {
            return Stamp.of(id, sheet);
        }
    }

    /** Nothing if the version has no such hand trace, or the person has not opened it. */
    public Optional<Saved> find(Key key) {
        return question(key).flatMap(question -> stored(database.sql(), key, question));
    }

    /** Draws the graph if this is the first time. Nothing if the version has no such hand trace. */
    public Optional<Saved> open(Key key) {
        return find(key).or(() -> question(key).map(question -> create(key, question)));
    }

    private Optional<HandTrace> question(Key key) {
        return HandTrace.in(versions.set(key.versionId), key.task);
    }

    private Saved create(Key key, HandTrace question) {
        String owner = key.number == COUNTED ? "student " + key.accountId : "practice " + key.number;
        String seed = versions.draws(key.versionId).secretSeed() + "/" + key.task + "/" + owner;
        byte[] blank = StoredJson.write(new Worksheet(question, question.draw(seed), List.of()));
        return database.durably(transaction -> {
            transaction
                    .insertInto(WORKSHEET)
                    .set(WORKSHEET.ASSIGNMENT_ID, key.assignmentId)
                    .set(WORKSHEET.ACCOUNT_ID, key.accountId)
                    .set(WORKSHEET.TASK, key.task)
                    .set(WORKSHEET.QUESTION, question.name())
                    .set(WORKSHEET.PRACTICE, key.number)
                    .set(WORKSHEET.CONTENT, blank)
                    .onConflictDoNothing()
                    .execute();
            return stored(transaction, key, question).orElseThrow();
        });
    }

    /** Replaces the steps. {@code seen} is the stamp of the sheet that the form showed. */
    public Saved save(Saved old, List<HandStep> steps, String seen) {
        if (steps.size() > Worksheet.MOST_STEPS) {
            throw RefusedException.invalid(
                    "A trace may have at most " + Worksheet.MOST_STEPS + " steps, and a right one has far fewer.");
        }
        Saved changed = new Saved(old.id, old.key, old.sheet.with(steps));
        return database.durably(transaction -> {
            Database.lock(transaction, WORKSHEET.ID, old.id);
            Saved now = stored(transaction, old.key, old.sheet.question()).orElseThrow();
            // A double click saves the same thing twice.
            if (!now.equals(changed)) {
                Stamp.require(seen, now.stamp(), "this trace");
                Rows.set(transaction, WORKSHEET.CONTENT, StoredJson.write(changed.sheet), WORKSHEET.ID.eq(old.id));
            }
            return changed;
        });
    }

    private static Optional<Saved> stored(DSLContext sql, Key key, HandTrace question) {
        Optional<WorksheetRecord> found = sql.fetchOptional(
                WORKSHEET,
                WORKSHEET.ASSIGNMENT_ID.eq(key.assignmentId),
                WORKSHEET.ACCOUNT_ID.eq(key.accountId),
                WORKSHEET.TASK.eq(key.task),
                WORKSHEET.QUESTION.eq(question.name()),
                WORKSHEET.PRACTICE.eq(key.number));
        return found.map(row -> new Saved(row.getId(), key, StoredJson.read(row.getContent(), Worksheet.class)));
    }
}
