package frontier.web;

import frontier.account.Account;
import frontier.account.Accounts;
import frontier.account.Credentials;
import frontier.account.Secrets;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Signing in and out. */
final class SignInPages {
    /** A path on this site. Anything else would let a link send someone elsewhere once they have signed in. */
    private static final Pattern LOCAL_PATH = Pattern.compile("/\\w[\\w/.-]{0,300}");

    private final Accounts accounts;
    private final Credentials credentials;
    private final Templates templates;

    SignInPages(Accounts accounts, Credentials credentials, Templates templates) {
        this.accounts = accounts;
        this.credentials = credentials;
        this.templates = templates;
    }

    void register(RoutesConfig routes) {
        routes.get("/sign-in", ctx -> form(ctx, "", ctx.queryParam("next"), false), Access.ANYONE);
        routes.post("/sign-in", this::signIn, Access.ANYONE);
        routes.post("/sign-out", this::signOut, Access.SIGNED_IN);
    }

    private void form(Context ctx, String login, @Nullable String next, boolean failed) {
        templates.render(ctx, "sign-in", Map.of("login", login, "next", local(next), "failed", failed));
    }

    private void signIn(Context ctx) {
        String login = Forms.field(ctx, "login");
        String next = Forms.field(ctx, "next");
        Optional<Account> account = accounts.authenticate(login, Forms.field(ctx, "password"));
        if (account.isEmpty()) {
            form(ctx.status(HttpStatus.UNAUTHORIZED), login, next, true);
            return;
        }
        BrowserSession.secret(ctx).ifPresent(credentials::revoke);
        BrowserSession.set(ctx, credentials.startSession(account.get()));
        ctx.redirect(local(next), HttpStatus.SEE_OTHER);
    }

    private void signOut(Context ctx) {
        BrowserSession.secret(ctx).ifPresent(credentials::revoke);
        BrowserSession.set(ctx, Secrets.token());
        ctx.redirect("/sign-in", HttpStatus.SEE_OTHER);
    }

    private static String local(@Nullable String path) {
        return path != null && LOCAL_PATH.matcher(path).matches() ? path : "/";
    }
}
