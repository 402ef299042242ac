package frontier.web.operations;

import frontier.platform.backup.NightlyBackups;
import frontier.platform.database.DiskSpace;
import frontier.teaching.grading.Backlog;
import frontier.teaching.grading.Workers;
import frontier.web.http.Access;
import io.javalin.config.JavalinConfig;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;

/** Prometheus metrics. Those of the queue are read from the database, so they cover every worker. */
public final class Metrics {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    public Metrics(Clock clock, DiskSpace disk, Workers workers, Backlog backlog, NightlyBackups backups) {
        new JvmMemoryMetrics().bindTo(registry);
        new ProcessorMetrics().bindTo(registry);
        gradings(backlog, "uploads", Backlog.Counts::uploads);
        gradings(backlog, "regrades", Backlog.Counts::regrades);
        gradings(backlog, "hidden", Backlog.Counts::hidden);
        gradings(backlog, "running", Backlog.Counts::running);
        gradings(backlog, "failing", Backlog.Counts::failing);
        gradings(backlog, "parked", Backlog.Counts::parked);
        gauge(
                "frontier.oldest.upload.seconds",
                () -> backlog.counts()
                        .oldest()
                        .map(since -> Duration.between(since, clock.instant()).toSeconds())
                        .orElse(0L));
        gauge(
                "frontier.worker.threads",
                () -> workers.all().stream()
                        .filter(Workers.Worker::isAble)
                        .mapToInt(Workers.Worker::threads)
                        .sum());
        gauge("frontier.disk.free.bytes", disk::freeBytes);
        gauge(
                "frontier.last.backup.timestamp.seconds",
                () -> backups.state().last().map(Instant::getEpochSecond).orElse(0L));
    }

    private void gradings(Backlog backlog, String state, Function<Backlog.Counts, Integer> count) {
        Gauge.builder("frontier.gradings", () -> count.apply(backlog.counts()))
                .tag("state", state)
                .register(registry);
    }

    private void gauge(String name, Supplier<Number> value) {
        Gauge.builder(name, value).register(registry);
    }

    public void register(JavalinConfig config) {
        config.routes.get(
                "/metrics",
                ctx -> ctx.contentType("text/plain; version=0.0.4; charset=utf-8")
                        .result(registry.scrape()),
                Access.MONITOR);
        // By route and not by path, which may hold a secret, and would make a series for each submission.
        config.requestLogger.http((ctx, millis) -> {
            var endpoint = ctx.endpoints().matchedHttpEndpoint();
            String route = endpoint == null ? "other" : endpoint.method.name() + " " + endpoint.path;
            registry.timer("frontier.http.requests", "route", route, "status", Integer.toString(ctx.statusCode()))
                    .record((long) (millis * 1000), TimeUnit.MICROSECONDS);
        });
    }
}
