package frontier.roster;

import static frontier.database.schema.Tables.ACCOUNT;
import static frontier.database.schema.Tables.COURSE;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import frontier.account.Account;
import frontier.account.Accounts;
import frontier.account.Secrets;
import frontier.course.AuditLog;
import frontier.course.Course;
import frontier.course.Courses;
import frontier.course.Member;
import frontier.course.Role;
import frontier.database.Database;
import frontier.refusal.RefusedException;
import frontier.refusal.Typed;
import java.time.Duration;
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
        Map<String, String> selfRegistered = sql.selectFrom(ACCOUNT)
                .where(ACCOUNT.SELF_REGISTERED.isTrue())
                .fetchMap(ACCOUNT.LOGIN, ACCOUNT.DISPLAY_NAME);
        return RosterPlan.of(fileName, file, courses.roster(sql, course), selfRegistered);
    }

    /** Does what a preview showed, and says what that was. */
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
        database.durablyRun(transaction -> {
            Database.lock(transaction, COURSE.ID, course.id());
            if (!plan(transaction, course, shown.preview.fileName, shown.file).equals(plan)) {
                throw RefusedException.conflict("The roster has changed since that preview. Choose the file again.");
            }
            for (RosterPlan.Added added : plan.added()) {
                Account account = accounts.find(transaction, added.login())
                        .orElseGet(() -> accounts.create(
                                transaction,
                                added.login(),
                                StringUtils.left(added.person().name(), Typed.MOST_LINE_CHARS)));
                courses.enrol(transaction, course, account, Role.STUDENT, added.person());
            }
            plan.changed()
                    .forEach(changed -> courses.enrol(
                            transaction, course, changed.enrolment().account(), Role.STUDENT, changed.person()));
            audit.record(transaction, administrator, "Imported the roster " + shown.preview.fileName + ": " + done);
            if (drop) {
                plan.dropped().forEach(student -> memberships.drop(transaction, administrator, student));
            }
        });
        pending.invalidate(key);
        return done;
    }
}
