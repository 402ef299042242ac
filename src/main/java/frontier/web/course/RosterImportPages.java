package frontier.web.course;

import frontier.teaching.course.Member;
import frontier.teaching.course.roster.Column;
import frontier.teaching.course.roster.RosterImports;
import frontier.teaching.course.roster.RosterPlan;
import frontier.teaching.course.roster.RosterSheet;
import frontier.teaching.submission.SubmissionReceiver;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.Fields;
import frontier.web.http.Forms;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Importing a roster file: which column is which, who is who, and what will change. */
record RosterImportPages(RosterImports imports, PathResolver resolver, Templates templates) {
    void register(RoutesConfig routes, String path, Handler rosterPage) {
        Handler askAgain = ctx -> {
            Optional<RosterImports.Preview> waiting = imports.find(AccessControl.member(ctx), Fields.text(ctx, "key"));
            if (waiting.isPresent()) {
                show(
                        ctx,
                        new RosterImports.Preview(
                                waiting.get().key(), waiting.get().sheet(), null));
            } else {
                rosterPage.handle(ctx);
            }
        };
        routes.post(path + "/preview", templates.orAgain(this::preview, rosterPage), Access.ADMINISTRATOR);
        routes.post(path + "/columns", templates.orAgain(this::choose, askAgain), Access.ADMINISTRATOR);
        routes.post(path + "/apply", templates.form(this::apply, rosterPage), Access.ADMINISTRATOR);
    }

    private void preview(Context ctx) {
        SubmissionReceiver.Chosen file = Forms.file(ctx);
        show(ctx, imports.preview(AccessControl.member(ctx), file.plainName(), file.bytes()));
    }

    private void choose(Context ctx) {
        Member administrator = AccessControl.member(ctx);
        String key = Fields.text(ctx, "key");
        Map<Integer, Column> columns = new HashMap<>();
        for (RosterSheet.Sample sample : imports.find(administrator, key)
                .map(one -> one.sheet().samples())
                .orElse(List.of())) {
            String chosen = Fields.text(ctx, "column" + sample.place());
            if (!chosen.isEmpty()) {
                columns.put(sample.place(), Fields.choice("A column", chosen, Column.class));
            }
        }
        show(
                ctx,
                imports.choose(
                        administrator, key, columns, !Fields.text(ctx, "first").equals("student")));
    }

    private void show(Context ctx, RosterImports.Preview preview) {
        RosterPlan plan = preview.plan();
        Templates.Page page = templates
                .page(
                        ctx,
                        plan == null ? "course/roster-columns" : "course/roster-preview",
                        resolver.courseHeading(ctx))
                .with("preview", preview)
                .with("columns", Column.values());
        if (plan != null) {
            page.with("plan", plan);
        }
        page.render();
    }

    /** A pair that the page had no room to ask about goes by what is likely. */
    private Next apply(Context ctx) {
        Set<String> asked = Set.copyOf(ctx.formParams("asked"));
        Set<String> same = Set.copyOf(ctx.formParams("same"));
        boolean all = Fields.flag(ctx, "all");
        String done =
                imports.apply(AccessControl.member(ctx), Fields.text(ctx, "key"), !Fields.flag(ctx, "keep"), pair -> {
                    String line = Integer.toString(pair.row().line());
                    return all || (asked.contains(line) ? same.contains(line) : pair.likely());
                });
        return new Next(RosterPages.roster(ctx), "The roster is imported: " + done + ".");
    }
}
