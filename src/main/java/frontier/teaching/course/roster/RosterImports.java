package frontier.teaching.course.roster;

import static frontier.platform.database.schema.Tables.COURSE;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import frontier.common.RefusedException;
import frontier.common.UserInput;
import frontier.platform.database.Database;
import frontier.teaching.account.Account;
import frontier.teaching.account.Accounts;
import frontier.teaching.account.Secrets;
import frontier.teaching.course.AuditLog;
import frontier.teaching.course.Course;
import frontier.teaching.course.Courses;
import frontier.teaching.course.Enrolment;
import frontier.teaching.course.Member;
import frontier.teaching.course.Role;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** Imports roster files in two steps, so that staff see what will happen first. */
public final class RosterImports {
    private static final Duration PREVIEW_LIFETIME = Duration.ofHours(1);

    /** A sheet and its plan take about ten times the file's size. */
    private static final long MOST_BYTES_KEPT = 2L * RosterSheet.MOST_BYTES;

    /**
     * A file that waits to be imported, and the key that does so.
     *
     * @param plan null until it is known which column is which
     */
    public record Preview(
            String key, RosterSheet sheet, @Nullable RosterPlan plan) {}

    private record Pending(long courseId, int bytes, Preview preview) {}

    private final Database database;
    private final Accounts accounts;
    private final Courses courses;
    private final Memberships memberships;
    private final AuditLog audit;
    private final Cache<String, Pending> pending = Caffeine.newBuilder()
            .expireAfterWrite(PREVIEW_LIFETIME)
            .maximumWeight(MOST_BYTES_KEPT)
            .weigher((String key, Pending one) -> one.bytes)
            .build();

    public RosterImports(
            Database database, Accounts accounts, Courses courses, Memberships memberships, AuditLog audit) {
        this.database = database;
        this.accounts = accounts;
        this.courses = courses;
        this.memberships = memberships;
        this.audit = audit;
    }

    public Preview preview(Member administrator, String fileName, byte[] bytes) {
        return keep(administrator.course(), RosterSheet.read(fileName, bytes), bytes.length);
    }

    /** The preview of a file that is waiting, with its columns read as chosen. {@code columns} is by place. */
    public Preview choose(Member administrator, String key, Map<Integer, Column> columns, boolean headed) {
        Pending shown = waiting(administrator.course(), key);
        return keep(administrator.course(), shown.preview.sheet.choosing(columns, headed), shown.bytes);
    }

    public Optional<Preview> find(Member administrator, String key) {
        return Optional.ofNullable(pending.getIfPresent(key))
                .filter(shown -> shown.courseId == administrator.course().id())
                .map(Pending::preview);
    }

    private Preview keep(Course course, RosterSheet sheet, int bytes) {
        Preview preview = new Preview(Secrets.token(), sheet, sheet.doubt().isEmpty() ? plan(course, sheet) : null);
        pending.put(preview.key, new Pending(course.id(), bytes, preview));
        return preview;
    }

    private Pending waiting(Course course, String key) {
        Pending shown = pending.getIfPresent(key);
        if (shown == null || shown.courseId != course.id()) {
            throw RefusedException.conflict(
                    "That preview has been applied already, or is over an hour old. Choose the file again.");
        }
        return shown;
    }

    private RosterPlan plan(Course course, RosterSheet sheet) {
        DSLContext sql = database.sql();
        return new RosterMatcher(courses.roster(sql, course), KnownAccounts.read(sql, course))
                .plan(RosterFile.of(sheet));
    }

    /**
     * Does what a preview showed, and says what that was. It goes a few rows at a time, so that uploads go on meanwhile. If it
     * is cut off, importing the file again does the rest.
     */
    public String apply(Member administrator, String key, boolean drop, Predicate<RosterPlan.Pair> isOnePerson) {
        Course course = administrator.course();
        Preview shown = waiting(course, key).preview;
        if (shown.plan == null) {
            throw RefusedException.invalid("Say first which column is which.");
        }
        if (!plan(course, shown.sheet).equals(shown.plan) || pending.asMap().remove(key) == null) {
            throw RefusedException.conflict("The roster has changed since that preview. Choose the file again.");
        }
        RosterPlan plan = shown.plan.deciding(isOnePerson);
        String done = plan.added().size() + " added, " + plan.changed().size() + " changed and "
                + (drop ? plan.dropped().size() : 0) + " dropped";
        database.durablyRun(transaction ->
                audit.record(transaction, administrator, "Imported the roster " + shown.sheet.name() + ": " + done));
        database.durablyInTurns(plan.added(), (transaction, added) -> {
            Database.lock(transaction, COURSE.ID, course.id());
            Account account = accounts.find(transaction, added.login())
                    .orElseGet(() -> accounts.create(
                            transaction,
                            added.login(),
                            StringUtils.left(added.person().name(), UserInput.MOST_LINE_CHARS)));
            if (courses.enrolment(transaction, course, account.id()).isEmpty()) {
                courses.enrol(transaction, course, account, Role.STUDENT, added.person());
            }
        });
        database.durablyInTurns(plan.changed(), (transaction, changed) -> {
            if (isAsShown(transaction, course, changed.enrolment())) {
                courses.enrol(transaction, course, changed.enrolment().account(), Role.STUDENT, changed.person());
                // The name under which a login was taken with a join code is evidence of who took it.
                if (!changed.enrolment().selfRegistered()) {
                    memberships.rename(transaction, administrator, changed.enrolment(), changed.person());
                }
            }
        });
        database.durablyInTurns(drop ? plan.dropped() : List.<Enrolment>of(), (transaction, student) -> {
            if (isAsShown(transaction, course, student)) {
                memberships.drop(transaction, administrator, student);
            }
        });
        return done;
    }

    /** Someone whose role an administrator changes during an import keeps it. */
    private boolean isAsShown(DSLContext transaction, Course course, Enrolment shown) {
        Database.lock(transaction, COURSE.ID, course.id());
        return courses.enrolment(transaction, course, shown.account().id())
                .orElseThrow()
                .stamp()
                .equals(shown.stamp());
    }
}
