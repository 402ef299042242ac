package frontier.web;

import frontier.judge.report.Report;
import frontier.pool.Pool;
import frontier.submission.Results;
import frontier.submission.Summary;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The HTTP API. */
final class Api {
    private static final String ROOT = "/api/v1";

    /** The reply about one submission. Its report is null until it is graded. */
    record SubmissionReply(
            long id,
            String status,
            String fileName,
            String receivedAt,
            @Nullable Report report) {}

    private final Lookups lookups;
    private final Pool pool;

    Api(Lookups lookups, Pool pool) {
        this.lookups = lookups;
        this.pool = pool;
    }

    void register(RoutesConfig routes) {
        routes.get("/healthz", this::health, Access.ANYONE);
        routes.head("/healthz", this::health, Access.ANYONE);
        routes.post(ROOT + Lookups.ASSIGNMENT_PATH + "/submissions", this::submit, Access.STUDENT);
        routes.get(ROOT + "/submissions/{id}", this::submission, Access.SIGNED_IN);
    }

    private void health(Context ctx) {
        boolean able = pool.problem().isEmpty();
        ctx.status(able ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                .json(Map.of("status", able ? "ok" : "cannot grade"));
    }

    private void submit(Context ctx) throws IOException {
        long id = lookups.submit(ctx);
        ctx.status(HttpStatus.CREATED)
                .header("Location", ROOT + "/submissions/" + id)
                .json(Map.of("id", id));
    }

    private void submission(Context ctx) {
        Results.Detail detail = lookups.submission(ctx);
        Summary summary = detail.summary();
        ctx.json(new SubmissionReply(
                summary.id(),
                summary.status().word(),
                summary.fileName(),
                summary.receivedAt().toString(),
                detail.report()));
    }
}
