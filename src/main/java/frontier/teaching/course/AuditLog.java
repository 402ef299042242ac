package frontier.teaching.course;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static frontier.platform.database.schema.Tables.AUDIT_ENTRY;

import frontier.common.UserInput;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Table;

/** What staff have done. An entry is written in the transaction of its action, and is never changed. */
public record AuditLog(DSLContext sql, Clock clock) {
    public static final int PAGE_SIZE = 100;
    private static final Table<?> WITH_ACTORS = AUDIT_ENTRY.join(ACCOUNT).on(ACCOUNT.ID.eq(AUDIT_ENTRY.ACCOUNT_ID));

    /** One action. */
    public record Entry(Instant at, String name, String login, String action) {}

    public void record(DSLContext transaction, Member actor, String action) {
        transaction
                .insertInto(AUDIT_ENTRY)
                .set(AUDIT_ENTRY.COURSE_ID, actor.course().id())
                .set(AUDIT_ENTRY.ACCOUNT_ID, actor.account().id())
                .set(AUDIT_ENTRY.DONE_AT, clock.instant())
                .set(AUDIT_ENTRY.ACTION, action)
                .execute();
    }

    /** For an action that changes nothing else, such as a download. */
    public void record(Member actor, String action) {
        record(sql, actor, action);
    }

    public int count(Course course, String search) {
        return sql.fetchCount(WITH_ACTORS, matching(course, search));
    }

    /** A page of the entries that hold some text, newest first. */
    public List<Entry> entries(Course course, String search, int offset) {
        return sql.select(AUDIT_ENTRY.DONE_AT, ACCOUNT.DISPLAY_NAME, ACCOUNT.LOGIN, AUDIT_ENTRY.ACTION)
                .from(WITH_ACTORS)
                .where(matching(course, search))
                .orderBy(AUDIT_ENTRY.ID.desc())
                .limit(PAGE_SIZE)
                .offset(offset)
                .fetch(row -> new Entry(
                        row.get(AUDIT_ENTRY.DONE_AT),
                        row.get(ACCOUNT.DISPLAY_NAME),
                        row.get(ACCOUNT.LOGIN),
                        row.get(AUDIT_ENTRY.ACTION)));
    }

    private static Condition matching(Course course, String search) {
        String text = UserInput.clean(search);
        Condition holds = AUDIT_ENTRY.ACTION.containsIgnoreCase(text).or(ACCOUNT.LOGIN.containsIgnoreCase(text));
        return AUDIT_ENTRY.COURSE_ID.eq(course.id()).and(holds);
    }
}
