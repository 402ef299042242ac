package frontier.teaching.account;

/**
 * A person who can sign in.
 *
 * @param alias all that other students see of them
 * @param siteAdministrator whether they may make courses and see the state of the server
 */
public record Account(long id, String login, String displayName, String alias, boolean siteAdministrator) {}
