package frontier.web.http;

import io.javalin.security.RouteRole;

/**
 * Who may use a route. The {@link AccessControl} refuses a route that does not say. The last four are about the course that the
 * path names, or that its submission or regrade belongs to.
 */
public enum Access implements RouteRole {
    ANYONE,
    /** Whoever has the metrics token of the settings. */
    MONITOR,
    /** The command line, with the secret that the server leaves in its data folder. */
    OPERATOR,
    SIGNED_IN,
    SITE_ADMINISTRATOR,
    MEMBER,
    STUDENT,
    STAFF,
    ADMINISTRATOR
}
