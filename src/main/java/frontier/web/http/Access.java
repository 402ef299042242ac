package frontier.web.http;

import io.javalin.security.RouteRole;

/**
 * Who may use a route. The {@link Gate} refuses a route that does not say. The last four are about the course that the
 * path names, or that its submission or regrade belongs to.
 */
public enum Access implements RouteRole {
    ANYONE,
    SIGNED_IN,
    SITE_ADMINISTRATOR,
    MEMBER,
    STUDENT,
    STAFF,
    ADMINISTRATOR
}
