package frontier.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.platform.settings.Settings;
import frontier.teaching.account.Credentials;
import frontier.web.operations.ControlApi;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Clock;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "reset-password",
        description = "Print a one-time link that sets an account's password. The server may be running.")
final class ResetPasswordCommand extends Subcommand {
    @Parameters(paramLabel = "LOGIN", description = "The account's login.")
    String login;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException {
        Settings settings = data.settings();
        data.withDatabase(
                true,
                database -> {
                    String path = new Credentials(database, Clock.systemUTC()).issuePasswordLink(login);
                    String address = ServeCommand.address(settings.host, settings.port);
                    print("Start the server, and open ", settings, address, path);
                },
                server -> {
                    ByteArrayOutputStream path = new ByteArrayOutputStream();
                    server.ask(ControlApi.PASSWORD_LINK, "login=" + URLEncoder.encode(login, UTF_8), path);
                    print("Open ", settings, server.address(), path.toString(UTF_8));
                });
        return 0;
    }

    private void print(String words, Settings settings, String localAddress, String path) {
        out().println(words + StringUtils.defaultIfEmpty(settings.publicUrl, localAddress) + path);
    }
}
