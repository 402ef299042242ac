package frontier.web.account;

import frontier.platform.database.Database;
import frontier.teaching.account.Account;
import frontier.teaching.account.Accounts;
import frontier.teaching.account.Credentials;
import frontier.teaching.account.Passwords;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.BrowserSession;
import frontier.web.http.Fields;
import frontier.web.http.RateLimit;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.time.Duration;

/** One's alias, password and API tokens. */
public final class AccountPages {
    private static final String PATH = "/account";

    private final Database database;
    private final Accounts accounts;
    private final Credentials credentials;
    private final Passwords passwords;
    private final Templates templates;
    private final RateLimit passwordChanges =
            new RateLimit(10, Duration.ofMinutes(5), "You have tried this too often.");

    public AccountPages(
            Database database, Accounts accounts, Credentials credentials, Passwords passwords, Templates templates) {
        this.database = database;
        this.accounts = accounts;
        this.credentials = credentials;
        this.passwords = passwords;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        Handler page = ctx -> show(ctx, "");
        routes.get(PATH, page, Access.SIGNED_IN);
        routes.post(PATH + "/alias", templates.form(this::setAlias, page), Access.SIGNED_IN);
        routes.post(PATH + "/password", templates.form(this::changePassword, page), Access.SIGNED_IN);
        routes.post(PATH + "/tokens", templates.orAgain(this::issueToken, page), Access.SIGNED_IN);
        routes.post(PATH + "/tokens/revoke", templates.form(this::revokeToken, page), Access.SIGNED_IN);
    }

    private void show(Context ctx, String newToken) {
        Account account = AccessControl.account(ctx);
        templates
                .page(ctx, "account/account")
                .with("tokens", credentials.tokens(account))
                .with("newToken", newToken)
                .with("hasPassword", passwords.isSet(account))
                .render();
    }

    private Next setAlias(Context ctx) {
        accounts.setAlias(AccessControl.account(ctx), Fields.flag(ctx, "generate") ? "" : Fields.text(ctx, "alias"));
        return new Next(PATH, "Your alias is changed.");
    }

    private Next changePassword(Context ctx) {
        Account account = AccessControl.account(ctx);
        passwordChanges.take(account.id());
        passwords.change(account, Fields.text(ctx, "current"), WelcomePages.newPassword(ctx));
        BrowserSession.start(ctx, credentials, account);
        return new Next(PATH, "Your password is changed, and you are signed out everywhere else.");
    }

    private void issueToken(Context ctx) {
        show(
                ctx,
                database.durably(transaction ->
                        credentials.issueToken(transaction, AccessControl.account(ctx), Fields.text(ctx, "label"))));
    }

    private Next revokeToken(Context ctx) {
        credentials.revokeToken(AccessControl.account(ctx), Fields.text(ctx, "token"));
        return new Next(PATH, "The token is revoked.");
    }
}
