package frontier.web;

import static java.util.Objects.requireNonNull;

import frontier.account.Account;
import frontier.account.Credentials;
import frontier.course.Courses;
import frontier.course.Member;
import frontier.course.Role;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import io.javalin.http.UnauthorizedResponse;
import java.util.Optional;

/** Decides who is asking and whether they may. The API takes only tokens, and pages only the session cookie. */
final class Gate {
    private static final String ACCOUNT_KEY = "account";
    private static final String MEMBER_KEY = "member";
    private static final String BEARER = "Bearer ";

    private final Credentials credentials;
    private final Courses courses;

    Gate(Credentials credentials, Courses courses) {
        this.credentials = credentials;
        this.courses = courses;
    }

    void check(Context ctx) {
        if (ctx.routeRoles().size() != 1) {
            throw new IllegalStateException("The route of " + ctx.path() + " declares no access");
        }
        Access access = (Access) ctx.routeRoles().iterator().next();
        if (access != Access.ANYONE) {
            Account account = identify(ctx)
                    .orElseThrow(() -> new UnauthorizedResponse(
                            "Send a valid token in the header \"Authorization: Bearer TOKEN\"."));
            ctx.attribute(ACCOUNT_KEY, account);
            if (access != Access.SIGNED_IN) {
                // To an outsider a course does not exist.
                Member member = courses.member(account, ctx.pathParam("course")).orElseThrow(Errors::notFound);
                if (access == Access.STUDENT && member.role() != Role.STUDENT) {
                    throw new ForbiddenResponse("Only the course's students can do this.");
                }
                ctx.attribute(MEMBER_KEY, member);
            }
        }
        if (ctx.method().equals(HandlerType.POST)) {
            Forms.parse(ctx);
            if (!isApi(ctx)) {
                BrowserSession.requireCsrfToken(ctx);
            }
        }
    }

    private Optional<Account> identify(Context ctx) {
        if (!isApi(ctx)) {
            return BrowserSession.secret(ctx).flatMap(secret -> credentials.holder(Credentials.Kind.SESSION, secret));
        }
        return Optional.ofNullable(ctx.header("Authorization"))
                .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .flatMap(header -> credentials.holder(
                        Credentials.Kind.API_TOKEN,
                        header.substring(BEARER.length()).strip()));
    }

    static boolean isApi(Context ctx) {
        return ctx.path().startsWith("/api/");
    }

    static Optional<Account> visitor(Context ctx) {
        return Optional.ofNullable(ctx.attribute(ACCOUNT_KEY));
    }

    static Account account(Context ctx) {
        return visitor(ctx).orElseThrow();
    }

    static Member member(Context ctx) {
        return requireNonNull(ctx.attribute(MEMBER_KEY));
    }
}
