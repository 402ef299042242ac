package frontier.web;

import frontier.submission.Results;
import frontier.web.view.ResultView;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;

/** A submission's result page, and its file. */
final class SubmissionPages {
    private final Lookups lookups;
    private final Templates templates;

    SubmissionPages(Lookups lookups, Templates templates) {
        this.lookups = lookups;
        this.templates = templates;
    }

    void register(RoutesConfig routes) {
        routes.get("/submissions/{id}", this::result, Access.SIGNED_IN);
        routes.get("/submissions/{id}/file", this::file, Access.SIGNED_IN);
    }

    private void result(Context ctx) {
        Results.Detail detail = lookups.submission(ctx);
        if (detail.report() == null) {
            ctx.header("Refresh", "1");
        }
        templates.render(ctx, "submission", Map.of("result", ResultView.of(detail)));
    }

    private void file(Context ctx) {
        Results.Detail detail = lookups.submission(ctx);
        String name = detail.summary().fileName().replaceAll("[^\\w.-]", "_");
        ctx.contentType("application/octet-stream")
                .header("Content-Disposition", "attachment; filename=\"" + name + "\"")
                .result(lookups.results().file(detail));
    }
}
