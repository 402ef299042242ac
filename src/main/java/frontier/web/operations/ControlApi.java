package frontier.web.operations;

import frontier.platform.backup.BackupWriter;
import frontier.platform.database.Database;
import frontier.teaching.account.Credentials;
import frontier.web.http.Access;
import frontier.web.http.Fields;
import io.javalin.config.RoutesConfig;
import java.time.Clock;

/** Does for the command line what it cannot do by itself while this server has the data folder. */
public record ControlApi(Clock clock, Database database, Credentials credentials) {
    public static final String BACKUP = "/api/control/backup";
    public static final String PASSWORD_LINK = "/api/control/password-link";

    public void register(RoutesConfig routes) {
        routes.post(
                BACKUP,
                ctx -> new BackupWriter(database, clock)
                        .write(ctx.contentType("application/zip").outputStream()),
                Access.OPERATOR);
        routes.post(
                PASSWORD_LINK,
                ctx -> ctx.result(credentials.issuePasswordLink(Fields.text(ctx, "login"))),
                Access.OPERATOR);
    }
}
