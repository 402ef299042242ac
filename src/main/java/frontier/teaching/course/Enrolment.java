package frontier.teaching.course;

import frontier.common.Stamp;
import frontier.common.UserInput;
import frontier.teaching.account.Account;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/**
 * A line of a course's roster.
 *
 * @param selfRegistered whether the account was made with a join code, so that no one has vouched for its login
 */
public record Enrolment(
        Account account, Role role, Person person, boolean dropped, boolean hasPassword, boolean selfRegistered) {
    public boolean isActiveStudent() {
        return role == Role.STUDENT && !dropped;
    }

    /** For the forms that change their role. */
    public String stamp() {
        return Stamp.of(role, dropped);
    }
    /** Whether a search for some text finds this person. Case and accents do not matter. */
    public boolean matches(String search) {
        if (search.isEmpty()) {
            return true;
        }
        String all = String.join(
                "\n",
                person.name(),
                person.lastNameFirst(),
                account.login(),
                account.alias(),
                person.email(),
                person.studentId());
        return plain(all).contains(plain(UserInput.clean(search)));
    }

    String sortKey() {
        return plain(person.lastNameFirst()) + "\n" + account.login();
    }

    private static String plain(String text) {
        return StringUtils.stripAccents(text).toLowerCase(Locale.ROOT);
    }
}
