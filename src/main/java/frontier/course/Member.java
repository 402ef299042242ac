package frontier.course;

import frontier.account.Account;

/** A person in a course. */
public record Member(Account account, Course course, Role role) {}
