package frontier.course;

import static frontier.database.schema.Tables.ASSIGNMENT;
import static frontier.database.schema.Tables.SET_VERSION;

import frontier.account.Secrets;
import frontier.database.Database;
import frontier.database.StoredFiles;
import frontier.files.Zips;
import frontier.problemset.ProblemSet;
import frontier.problemset.SetFiles;
import frontier.problemset.SetReader;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;

/** A course's assignments. */
public final class Assignments {
    private final DSLContext sql;
    private final Clock clock;

    public Assignments(Database database, Clock clock) {
        this.sql = database.sql();
        this.clock = clock;
    }

    /**
     * Adds an open assignment with no limits, and the first version of its set.
     *
     * @throws BadFileException if the set is not valid
     */
    public long create(DSLContext transaction, Course course, String slug, SetFiles files) {
        long seed = Secrets.seed();
        ProblemSet set = SetReader.read(files, seed);
        long id = transaction
                .insertInto(ASSIGNMENT)
                .set(ASSIGNMENT.COURSE_ID, course.id())
                .set(ASSIGNMENT.SLUG, slug)
                .set(ASSIGNMENT.SECRET_SEED, seed)
                .returningResult(ASSIGNMENT.ID)
                .fetchSingle()
                .value1();
        long version = transaction
                .insertInto(SET_VERSION)
                .set(SET_VERSION.ASSIGNMENT_ID, id)
                .set(SET_VERSION.ORDINAL, 1)
                .set(SET_VERSION.TITLE, set.title())
                .set(SET_VERSION.ARCHIVE, StoredFiles.put(transaction, Zips.pack(files.byPath())))
                .set(SET_VERSION.CREATED_AT, clock.instant())
                .returningResult(SET_VERSION.ID)
                .fetchSingle()
                .value1();
        transaction
                .update(ASSIGNMENT)
                .set(ASSIGNMENT.VERSION_IN_FORCE, version)
                .where(ASSIGNMENT.ID.eq(id))
                .execute();
        return id;
    }

    /** The assignments that a member may see: for a student, those that have opened. */
    public List<Assignment> visibleTo(Member member) {
        return all(member.course()).stream()
                .filter(assignment -> member.role().isStaff() || assignment.hasOpened(clock.instant()))
                .toList();
    }

    public Optional<Assignment> visibleTo(Member member, String slug) {
        return visibleTo(member).stream()
                .filter(assignment -> assignment.slug().equals(slug))
                .findFirst();
    }

    public List<Assignment> all(Course course) {
        return where(ASSIGNMENT.COURSE_ID.eq(course.id()));
    }

    public Assignment get(long id) {
        return where(ASSIGNMENT.ID.eq(id)).get(0);
    }

    private List<Assignment> where(Condition which) {
        return sql.select()
                .from(ASSIGNMENT)
                .join(SET_VERSION)
                .on(SET_VERSION.ID.eq(ASSIGNMENT.VERSION_IN_FORCE))
                .where(which)
                .orderBy(ASSIGNMENT.DUE_AT, ASSIGNMENT.ID)
                .fetch(row -> new Assignment(
                        row.get(ASSIGNMENT.ID),
                        row.get(ASSIGNMENT.COURSE_ID),
                        row.get(ASSIGNMENT.SLUG),
                        row.get(SET_VERSION.TITLE),
                        row.get(SET_VERSION.ID),
                        row.get(ASSIGNMENT.OPENS_AT),
                        row.get(ASSIGNMENT.DUE_AT),
                        row.get(ASSIGNMENT.CLOSES_AT),
                        row.get(ASSIGNMENT.HIDDEN_RELEASED_AT),
                        row.get(ASSIGNMENT.DAILY_QUOTA)));
    }
}
