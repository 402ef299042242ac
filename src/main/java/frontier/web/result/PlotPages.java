package frontier.web.result;

import frontier.app.Features;
import frontier.judge.report.Report;
import frontier.refusal.RefusedException;
import frontier.submission.Results;
import frontier.web.http.Access;
import frontier.web.http.Downloads;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import frontier.web.view.Links;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Map;

/** A submission's scatter plots, and their numbers. */
public final class PlotPages {
    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public PlotPages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get(Lookups.SUBMISSION_PATH + "/plots", this::show, Access.MEMBER);
        routes.get(
                Lookups.SUBMISSION_PATH + "/plots.json",
                ctx -> Downloads.sendJson(ctx, features.folder, plots(lookups.submission(ctx))),
                Access.MEMBER);
        routes.get(Lookups.SUBMISSION_PATH + "/plots.csv", this::csv, Access.MEMBER);
    }

    private void show(Context ctx) {
        Results.Detail detail = lookups.submission(ctx);
        templates.render(
                ctx,
                "result/plots",
                Map.of(
                        "submission",
                        detail.summary(),
                        "path",
                        Links.submission(detail.summary().id()),
                        "plots",
                        plots(detail)));
    }

    private void csv(Context ctx) throws IOException {
        Results.Detail detail = lookups.submission(ctx);
        byte[] csv = plots(detail).csv();
        Downloads.sendWritten(
                Downloads.attachment(ctx, "submission-" + detail.summary().id() + ".csv"),
                features.folder,
                out -> out.write(csv));
    }

    private Plots plots(Results.Detail detail) {
        Report report = features.results
                .report(detail)
                .orElseThrow(() -> RefusedException.conflict("Only code that has been graded has plots."));
        return Plots.of(detail.summary().id(), features.versions.set(detail.versionId()), report);
    }
}
