package frontier.web.explore;

import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.submission.Results;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.Downloads;
import frontier.web.http.Errors;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;

/** The replay page, which comes at once, and the data that its script then fetches. */
public record ReplayPages(
        SetVersions versions, Results results, PathResolver resolver, Templates templates, ReplayCache replays) {
    private static final String PATH = PathResolver.SUBMISSION_PATH + "/replay/{task}/{n}";

    public void register(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.MEMBER);
        routes.get(PATH + "/data", this::data, Access.MEMBER);
    }

    private void show(Context ctx) {
        templates.page(ctx, "explore/replay").with("replay", find(ctx)).render();
    }

    private ReplayView find(Context ctx) {
        Results.Detail submission = resolver.submission(ctx);
        Report report = results.visibleReport(submission).orElseThrow(Errors::notFound);
        String taskId = ctx.pathParam("task");
        TaskReport result = report.tasks().stream()
                .filter(task -> task.id().equals(taskId))
                .findFirst()
                .orElseThrow(Errors::notFound);
        VisibleInstance instance = versions.set(submission.versionId()).codeTasks().stream()
                .filter(task -> task.id().equals(taskId))
                .flatMap(task -> VisibleInstance.allOf(task, result).stream())
                .filter(one -> Integer.toString(one.number()).equals(ctx.pathParam("n")))
                .findFirst()
                .orElseThrow(Errors::notFound);
        return new ReplayView(submission, instance, result);
    }

    private void data(Context ctx) throws IOException {
        byte[] data = replays.of(find(ctx), AccessControl.account(ctx).id()).orElse(null);
        if (data == null) {
            ctx.json(Map.of("pending", true));
            return;
        }
        Downloads.sendGzipped(ctx.contentType("application/json"), new ByteArrayInputStream(data));
    }
}
