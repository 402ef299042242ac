package frontier.web;

import io.javalin.security.RouteRole;

/** Who may use a route. The {@link Gate} refuses a route that does not say. */
enum Access implements RouteRole {
    ANYONE,
    SIGNED_IN,
    /** Anyone in the course that the path names. */
    MEMBER,
    /** A student in the course that the path names. */
    STUDENT
}
