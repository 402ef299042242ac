package frontier.teaching.course.roster;

import static frontier.platform.database.schema.Tables.ACCOUNT;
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
import org.apache.commons.lang3.StringUtils;
import org.jooq.DSLContext;

/** Imports roster files in two steps, so that staff see what will happen first. */
public final class RosterImports {
    private static final Duration PREVIEW_LIFETIME = Duration.ofHours(1);
    private static final int MOST_PREVIEWS = 50;

    /** A plan, and the key that applies it. */
    public record Preview(String key, String fileName, RosterPlan plan) {}

    private record Pending(long courseId, RosterFile file, Preview preview) {}

    private final Database database;
    private final Accounts accounts;
    private final Courses courses;
    private final Memberships memberships;
    private final AuditLog audit;
    private final Cache<String, Pending> pending = Caffeine.newBuilder()
            .expireAfterWrite(PREVIEW_LIFETIME)
            .maximumSize(MOST_PREVIEWS)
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
        RosterFile file = RosterFile.read(fileName, bytes);
        Preview preview =
                new Preview(Secrets.token(), fileName, plan(database.sql(), administrator.course(), fileName, file));
        pending.put(preview.key, new Pending(administrator.course().id(), file, preview));
        return preview;
    }

    private RosterPlan plan(DSLContext sql, Course course, String fileName, RosterFile file) {
        Map<String, RosterPlan.Holder> holders = sql.select(
                        ACCOUNT.LOGIN, ACCOUNT.DISPLAY_NAME, ACCOUNT.SELF_REGISTERED)
                .from(ACCOUNT)
                .fetchMap(
                        ACCOUNT.LOGIN,
                        row -> new RosterPlan.Holder(row.get(ACCOUNT.DISPLAY_NAME), row.get(ACCOUNT.SELF_REGISTERED)));
        return RosterPlan.of(fileName, file, courses.roster(sql, course), holders);
    }

    /**
     * Does what a preview showed, and says what that was. It goes a few rows at a time, so that uploads go on meanwhile. If it
     * is cut off, importing the file again does the rest.
     */
    public String apply(Member administrator, String key, boolean drop) {
        Course course = administrator.course();
        Pending shown = pending.getIfPresent(key);
        if (shown == null || shown.courseId != course.id()) {
            throw RefusedException.conflict(
                    "That preview has been applied already, or is over an hour old. Choose the file again.");
        }
        RosterPlan plan = shown.preview.plan;
        String done = plan.added().size() + " added, " + plan.changed().size() + " changed and "
                + (drop ? plan.dropped().size() : 0) + " dropped";
        if (!plan(database.sql(), course, shown.preview.fileName, shown.file).equals(plan)
                || pending.asMap().remove(key) == null) {
            throw RefusedException.conflict("The roster has changed since that preview. Choose the file again.");
        }
        database.durablyRun(transaction -> audit.record(
                transaction, administrator, "Imported the roster " + shown.preview.fileName + ": " + done));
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
