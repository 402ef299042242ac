package frontier.web.result;

import frontier.common.RefusedException;
import frontier.engine.extension.Catalog;
import frontier.engine.judge.report.Report;
import frontier.platform.database.DataFolder;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.submission.Results;
import frontier.web.http.Access;
import frontier.web.http.Downloads;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import frontier.web.view.Links;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;

/** A submission's scatter plots, and their numbers. */
public record PlotPages(
        Catalog catalog,
        DataFolder folder,
        SetVersions versions,
        Results results,
        PathResolver resolver,
        Templates templates) {

    public void register(RoutesConfig routes) {
        routes.get(PathResolver.SUBMISSION_PATH + "/plots", this::show, Access.MEMBER);
        routes.get(
                PathResolver.SUBMISSION_PATH + "/plots.json",
                ctx -> Downloads.sendJson(ctx, folder, plots(resolver.submission(ctx))),
                Access.MEMBER);
        routes.get(PathResolver.SUBMISSION_PATH + "/plots.csv", this::csv, Access.MEMBER);
    }

    private void show(Context ctx) {
        Results.Detail detail = resolver.submission(ctx);
        templates
                .page(ctx, "result/plots")
                .with("submission", detail.summary())
                .with("path", Links.submission(detail.summary().id()))
                .with("plots", plots(detail))
                .render();
    }

    private void csv(Context ctx) throws IOException {
        Results.Detail detail = resolver.submission(ctx);
        byte[] csv = plots(detail).csv();
        Downloads.sendWritten(
                Downloads.attachment(ctx, "submission-" + detail.summary().id() + ".csv"),
                folder,
                out -> out.write(csv));
    }

    private Plots plots(Results.Detail detail) {
        Report report = results.report(detail)
                .orElseThrow(() -> RefusedException.conflict("Only code that has been graded has plots."));
        return Plots.of(catalog, detail.summary().id(), versions.set(detail.versionId()), report);
    }
}
