package frontier.course;

import static frontier.database.schema.Tables.COURSE;
import static frontier.database.schema.Tables.MEMBERSHIP;

import frontier.account.Account;
import frontier.database.Database;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Courses, and who is in them. */
public final class Courses {
    private final DSLContext sql;

    public Courses(Database database) {
        sql = database.sql();
    }

    public Course create(DSLContext transaction, String slug, String title, ZoneId zone) {
        long id = transaction
                .insertInto(COURSE)
                .set(COURSE.SLUG, slug)
                .set(COURSE.TITLE, title)
                .set(COURSE.TIME_ZONE, zone.getId())
                .returningResult(COURSE.ID)
                .fetchSingle()
                .value1();
        return new Course(id, slug, title, zone);
    }

    public void enrol(DSLContext transaction, Course course, Account account, Role role) {
        transaction
                .insertInto(MEMBERSHIP)
                .set(MEMBERSHIP.COURSE_ID, course.id())
                .set(MEMBERSHIP.ACCOUNT_ID, account.id())
                .set(MEMBERSHIP.ROLE, role.name())
                .execute();
    }

    public Optional<Course> find(String slug) {
        return sql.selectFrom(COURSE).where(COURSE.SLUG.eq(slug)).fetchOptional(Courses::course);
    }

    public List<Member> memberships(Account account) {
        return memberships(account, DSL.noCondition());
    }

    public Optional<Member> member(Account account, String courseSlug) {
        return memberships(account, COURSE.SLUG.eq(courseSlug)).stream().findFirst();
    }

    public Optional<Member> member(Account account, long courseId) {
        return memberships(account, COURSE.ID.eq(courseId)).stream().findFirst();
    }

    private List<Member> memberships(Account account, Condition which) {
        return sql.select()
                .from(MEMBERSHIP)
                .join(COURSE)
                .on(COURSE.ID.eq(MEMBERSHIP.COURSE_ID))
                .where(MEMBERSHIP.ACCOUNT_ID.eq(account.id()), MEMBERSHIP.DROPPED_AT.isNull(), which)
                .orderBy(COURSE.TITLE)
                .fetch(row -> new Member(account, course(row), Role.valueOf(row.get(MEMBERSHIP.ROLE))));
    }

    private static Course course(org.jooq.Record row) {
        return new Course(
                row.get(COURSE.ID), row.get(COURSE.SLUG), row.get(COURSE.TITLE), ZoneId.of(row.get(COURSE.TIME_ZONE)));
    }
}
