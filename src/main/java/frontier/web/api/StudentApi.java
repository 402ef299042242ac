package frontier.web.api;

import frontier.app.Features;
import frontier.assignment.Assignment;
import frontier.judge.report.Report;
import frontier.leaderboard.Leaderboard;
import frontier.submission.Results;
import frontier.submission.Summary;
import frontier.web.http.Access;
import frontier.web.http.Downloads;
import frontier.web.http.Fields;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.student.Uploads;
import frontier.web.view.Links;
import frontier.web.view.Paging;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The requests that students can make too. */
public final class StudentApi {
    static final String ROOT = "/api/v1";

    /** One submission. Its report is null until it is graded, and for a written task. */
    record SubmissionReply(
            long id,
            String status,
            String fileName,
            String receivedAt,
            int daysLate,
            boolean practice,
            @Nullable Double score,
            @Nullable Report report) {}

    private final Features features;
    private final Lookups lookups;
    private final Uploads uploads;

    public StudentApi(Features features, Lookups lookups, Uploads uploads) {
        this.features = features;
        this.lookups = lookups;
        this.uploads = uploads;
    }

    public void register(RoutesConfig routes) {
        routes.post(ROOT + Lookups.ASSIGNMENT_PATH + "/submissions", this::submit, Access.STUDENT);
        routes.get(ROOT + Lookups.SUBMISSION_PATH, this::submission, Access.MEMBER);
        routes.get(ROOT + Lookups.ASSIGNMENT_PATH + "/leaderboards/{task}", this::leaderboard, Access.MEMBER);
    }

    private void submit(Context ctx) {
        long id = uploads.receive(ctx);
        ctx.status(HttpStatus.CREATED)
                .header("Location", ROOT + Links.submission(id))
                .json(Map.of("id", id));
    }

    private void submission(Context ctx) throws IOException {
        Results.Detail detail = lookups.submission(ctx);
        Summary summary = detail.summary();
        Downloads.sendJson(
                ctx,
                features.folder,
                new SubmissionReply(
                        summary.id(),
                        summary.stage().word(),
                        summary.fileName(),
                        summary.receivedAt().toString(),
                        detail.assignment().daysLate(summary.receivedAt()),
                        summary.practice(),
                        summary.score(),
                        features.results.report(detail).orElse(null)));
    }

    private void leaderboard(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        int page = Fields.page(ctx);
        Leaderboard board = features.leaderboards.board(
                Gate.member(ctx),
                assignment,
                lookups.rankedTask(ctx, assignment),
                page,
                ctx.queryParam("final") != null);
        ctx.json(BoardReply.of(board, Paging.of(page, Leaderboard.PAGE_SIZE, board.entrants(), Map.of())));
    }
}
