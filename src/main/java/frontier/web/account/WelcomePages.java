package frontier.web.account;

import frontier.common.RefusedException;
import frontier.teaching.account.Account;
import frontier.teaching.account.Credentials;
import frontier.teaching.account.FirstStart;
import frontier.teaching.account.Passwords;
import frontier.teaching.course.Course;
import frontier.teaching.course.roster.JoinCodes;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.BrowserSession;
import frontier.web.http.Fields;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Optional;

/** The ways in for someone without a password: the first start's link, a password link, and a join code. */
public record WelcomePages(
        Credentials credentials,
        Passwords passwords,
        FirstStart firstStart,
        JoinCodes joinCodes,
        AccessControl accessControl,
        Templates templates) {

    public void register(RoutesConfig routes) {
        routes.get("/setup/{secret}", this::setupForm, Access.ANYONE);
        routes.post("/setup/{secret}", templates.form(this::setUp, this::setupForm), Access.ANYONE);
        routes.get("/password/{secret}", this::passwordForm, Access.ANYONE);
        routes.post("/password/{secret}", templates.form(this::setPassword, this::passwordForm), Access.ANYONE);
        routes.get("/join", this::joinForm, Access.ANYONE);
        routes.post("/join", templates.form(this::join, this::joinForm), Access.ANYONE);
    }

    private void setupForm(Context ctx) {
        firstStart.require(ctx.pathParam("secret"));
        templates.page(ctx, "account/setup").render();
    }

    private Next setUp(Context ctx) {
        Account account = firstStart.createAdministrator(
                ctx.pathParam("secret"), Fields.text(ctx, "login"), Fields.text(ctx, "name"), newPassword(ctx));
        BrowserSession.start(ctx, credentials, account);
        return new Next("/new-course", "You are this site's administrator. Now make a course.");
    }

    private void passwordForm(Context ctx) {
        Account holder = passwords.linkHolder(ctx.pathParam("secret"));
        templates.page(ctx, "account/password").with("holder", holder).render();
    }

    private Next setPassword(Context ctx) {
        BrowserSession.start(ctx, credentials, passwords.setByLink(ctx.pathParam("secret"), newPassword(ctx)));
        return new Next("/", "Your password is set.");
    }

    private void joinForm(Context ctx) {
        accessControl.identify(ctx);
        String code = Fields.query(ctx, "code");
        templates.page(ctx, "account/join").with("code", code).render();
    }

    private Next join(Context ctx) {
        Course course = joinCodes
                .course(Fields.text(ctx, "code"))
                .orElseThrow(() -> RefusedException.invalid("No course has that join code."));
        Optional<Account> known = accessControl.identify(ctx);
        if (known.isPresent()) {
            joinCodes.join(course, known.get());
        } else {
            Account account =
                    joinCodes.register(course, Fields.text(ctx, "login"), Fields.text(ctx, "name"), newPassword(ctx));
            BrowserSession.start(ctx, credentials, account);
        }
        return new Next("/", "You are in " + course.title() + ".");
    }

    static String newPassword(Context ctx) {
        if (!Fields.text(ctx, "password").equals(Fields.text(ctx, "again"))) {
            throw RefusedException.invalid("The two passwords differ.");
        }
        return Fields.text(ctx, "password");
    }
}
