package frontier.cli;

import frontier.app.Services;
import frontier.platform.settings.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Clock;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "worker",
        description = "Grade for a server on another machine, through its PostgreSQL database, until stopped.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class WorkerCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Settings settings = data.settings();
        if (settings.databaseUrl.isEmpty() || settings.workers == 0) {
            throw new CommandException(
                    "A worker needs the server's PostgreSQL database, and at least one thread. Set database-url and workers in "
                            + settings.folder.resolve(Settings.FILE) + ". On one machine, serve grades by itself.");
        }
        try (Shutdown shutdown = new Shutdown();
                Services services = new Services(settings, Clock.systemUTC())) {
            PrintWriter out = spec.commandLine().getOut();
            services.pool.problem().ifPresent(reason -> out.println("Nothing can be graded here yet. " + reason));
            services.startGrading();
            out.println("The worker " + services.name + " is running.");
            shutdown.await();
        }
        return 0;
    }
}
