package frontier.teaching.course.roster;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static frontier.platform.database.schema.Tables.MEMBERSHIP;

import frontier.teaching.course.Course;
import frontier.teaching.course.Person;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/**
 * Who has an account already.
 *
 * @param elsewhere by {@linkplain #keys ID or address}, the logins that other courses have it for, of those who are not in this one
 */
record KnownAccounts(Map<String, Holder> byLogin, Map<String, SortedSet<String>> elsewhere) {
    /** Whoever has a login, and whether they took it with a join code. */
    record Holder(String name, boolean selfRegistered) {}

    static KnownAccounts read(DSLContext sql, Course course) {
        Map<String, Holder> byLogin = sql.select(ACCOUNT.LOGIN, ACCOUNT.DISPLAY_NAME, ACCOUNT.SELF_REGISTERED)
                .from(ACCOUNT)
                .fetchMap(
                        ACCOUNT.LOGIN,
                        row -> new Holder(row.get(ACCOUNT.DISPLAY_NAME), row.get(ACCOUNT.SELF_REGISTERED)));
        Map<String, SortedSet<String>> elsewhere = new HashMap<>();
        sql.selectDistinct(ACCOUNT.LOGIN, MEMBERSHIP.STUDENT_ID, MEMBERSHIP.EMAIL)
                .from(MEMBERSHIP)
                .join(ACCOUNT)
                .on(ACCOUNT.ID.eq(MEMBERSHIP.ACCOUNT_ID))
                .where(ACCOUNT.ID.notIn(
                        DSL.select(MEMBERSHIP.ACCOUNT_ID).from(MEMBERSHIP).where(MEMBERSHIP.COURSE_ID.eq(course.id()))))
                .forEach(row -> keys(row.get(MEMBERSHIP.STUDENT_ID), row.get(MEMBERSHIP.EMAIL))
                        .forEach(key -> elsewhere
                                .computeIfAbsent(key, any -> new TreeSet<>())
                                .add(row.get(ACCOUNT.LOGIN))));
        return new KnownAccounts(byLogin, elsewhere);
    }

    static Stream<String> keys(Person person) {
        return keys(person.studentId(), person.email());
    }

    private static Stream<String> keys(String studentId, String email) {
        return Stream.of("ID " + Person.idKey(studentId), "address " + email).filter(key -> !key.endsWith(" "));
    }
}
