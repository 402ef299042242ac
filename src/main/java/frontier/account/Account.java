package frontier.account;

/** A person who can sign in. */
public record Account(long id, String login, String displayName) {}
