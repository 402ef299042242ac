package frontier.cli;

import frontier.app.Demo;
import frontier.app.Features;
import frontier.web.WebServer;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Run the web app and its graders until stopped.", showDefaultValues = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ServeCommand implements Callable<Integer> {
    private static final int MOST_WORKERS = 8;

    @Spec
    CommandSpec spec;

    @Option(names = "--demo", description = "Make the demo course and its accounts, once.")
    boolean demo;

    @Option(names = "--host", description = "The address to listen on.")
    String host = "127.0.0.1";

    @Option(names = "--port", description = "The port to listen on; 0 takes any free one.")
    int port = 8080;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException, InterruptedException {
        CountDownLatch stopAsked = new CountDownLatch(1);
        Semaphore stopped = new Semaphore(0);
        int workers = Math.min(MOST_WORKERS, Runtime.getRuntime().availableProcessors());
        try (Features features = new Features(data.folder, workers, Clock.systemUTC())) {
            // The JVM ends when its hooks do, so this one waits while the resources below are closed in order.
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                stopAsked.countDown();
                stopped.acquireUninterruptibly();
            }));
            if (demo) {
                Demo.install(features).forEach(assignment -> Demo.submitSolutions(features, assignment));
            }
            Optional<String> problem = features.pool.problem();
            try (WebServer web = listen(features)) {
                features.startGrading();
                announce(features, web, problem);
                stopAsked.await();
            }
        } finally {
            stopped.release();
        }
        return 0;
    }

    private WebServer listen(Features features) {
        try {
            return new WebServer(features, host, port);
        } catch (JavalinException e) {
            throw new CommandException("Frontier cannot listen on " + host + ", port " + port + " ("
                    + ExceptionUtils.getRootCauseMessage(e) + "). Choose another with --host or --port.");
        }
    }

    private void announce(Features features, WebServer web, Optional<String> problem) {
        PrintWriter out = spec.commandLine().getOut();
        problem.ifPresent(reason -> out.println("Uploads will be kept, but nothing can be graded yet. " + reason));
        if (demo) {
            out.println("The demo's logins and passwords are in " + features.folder.file(Demo.ACCOUNTS_FILE));
        }
        String address = "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + web.port();
        features.firstStart.path().ifPresent(path -> out.println("To make the administrator, open " + address + path));
        out.println("Frontier is at " + address + "/");
    }
}
