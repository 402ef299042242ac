package frontier.teaching.course;

import frontier.teaching.account.Account;

/** A person in a course. */
public record Member(Account account, Course course, Role role) {
    public boolean isStaff() {
        return role != Role.STUDENT;
    }

    public boolean isAdministrator() {
        return role == Role.ADMINISTRATOR;
    }
}
