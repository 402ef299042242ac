package frontier.web.operations;

import frontier.app.Services;
import frontier.platform.backup.BackupWriter;
import frontier.web.http.Access;
import frontier.web.http.Fields;
import io.javalin.config.RoutesConfig;

/** Does for the command line what it cannot do by itself while this server has the data folder. */
public record ControlApi(Services services) {
    public static final String BACKUP = "/api/control/backup";
    public static final String PASSWORD_LINK = "/api/control/password-link";

    public void register(RoutesConfig routes) {
        routes.post(
                BACKUP,
                ctx -> new BackupWriter(services.database, services.clock)
                        .write(ctx.contentType("application/zip").outputStream()),
                Access.OPERATOR);
        routes.post(
                PASSWORD_LINK,
                ctx -> ctx.result(services.credentials.issuePasswordLink(Fields.text(ctx, "login"))),
                Access.OPERATOR);
    }
}
