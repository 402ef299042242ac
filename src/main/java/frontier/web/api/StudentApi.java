package frontier.web.api;

import frontier.engine.judge.report.Report;
import frontier.engine.problemset.Task;
import frontier.platform.database.DataFolder;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.leaderboard.Leaderboard;
import frontier.teaching.leaderboard.Leaderboards;
import frontier.teaching.submission.Results;
import frontier.teaching.submission.Summary;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.Downloads;
import frontier.web.http.Fields;
import frontier.web.http.PathResolver;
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
public record StudentApi(
        DataFolder folder, Results results, Leaderboards leaderboards, PathResolver resolver, Uploads uploads) {
    static final String ROOT = "/api/v1";

    /** One submission. Its report is null until it is graded, and unless it is code. */
    record SubmissionReply(
            long id,
            String status,
            String fileName,
            String receivedAt,
            int daysLate,
            boolean practice,
            @Nullable Double score,
            @Nullable Report report) {}

    public void register(RoutesConfig routes) {
        routes.post(ROOT + PathResolver.ASSIGNMENT_PATH + "/submissions", this::submit, Access.STUDENT);
        routes.get(ROOT + PathResolver.SUBMISSION_PATH, this::submission, Access.MEMBER);
        routes.get(ROOT + PathResolver.ASSIGNMENT_PATH + "/leaderboards/{task}", this::leaderboard, Access.MEMBER);
    }

    private void submit(Context ctx) {
        long id = uploads.receive(ctx);
        ctx.status(HttpStatus.CREATED)
                .header("Location", ROOT + Links.submission(id))
                .json(Map.of("id", id));
    }

    private void submission(Context ctx) throws IOException {
        Results.Detail detail = resolver.submission(ctx);
        Summary summary = detail.summary();
        SubmissionReply reply = new SubmissionReply(
                summary.id(),
                summary.stage().word(),
                summary.fileName(),
                summary.receivedAt().toString(),
                detail.assignment().daysLate(summary.receivedAt()),
                summary.practice(),
                summary.score(),
                results.report(detail).orElse(null));
        Downloads.sendJson(ctx, folder, reply);
    }

    private void leaderboard(Context ctx) {
        Assignment assignment = resolver.assignment(ctx);
        int page = Fields.page(ctx);
        Task task = resolver.rankedTask(ctx, assignment);
        boolean previewFinal = ctx.queryParam("final") != null;
        Leaderboard board = leaderboards.board(AccessControl.member(ctx), assignment, task, page, previewFinal);
        ctx.json(BoardReply.of(board, Paging.of(page, Leaderboard.PAGE_SIZE, board.entrants(), Map.of())));
    }
}
