package frontier.web.sets;

import frontier.app.Features;
import frontier.assignment.Terms;
import frontier.refusal.RefusedException;
import frontier.refusal.Typed;
import frontier.web.http.Access;
import frontier.web.http.Fields;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** An assignment's times and rules. They can be set before it is published. */
public final class TermsPages {
    private static final String PATH = Lookups.ASSIGNMENT_PATH + "/terms";
    private static final int MOST_QUOTA = 10_000;

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public TermsPages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.ADMINISTRATOR);
        routes.post(PATH, templates.form(this::save, this::show), Access.ADMINISTRATOR);
    }

    private void show(Context ctx) {
        templates.render(
                ctx,
                "sets/terms",
                Map.of("heading", lookups.heading(ctx), "terms", features.assignments.terms(assignmentId(ctx))));
    }

    private Next save(Context ctx) {
        String quota = Fields.text(ctx, "quota");
        Terms terms = new Terms(
                Fields.time("The opening time", ctx, "opens"),
                Fields.deadline("The due time", ctx, "due"),
                Fields.deadline("The closing time", ctx, "closes"),
                Fields.deadline("The release of hidden results", ctx, "hidden"),
                Fields.deadline("The release of marks", ctx, "marks"),
                quota.isBlank() ? null : Integer.valueOf(Fields.whole("The quota", quota, 1, MOST_QUOTA)),
                Typed.number(
                        "The late penalty",
                        StringUtils.defaultIfBlank(Fields.text(ctx, "penalty").replace("%", ""), "0"),
                        0,
                        100),
                Fields.choice("What counts", Fields.text(ctx, "counting"), Terms.Counting.class),
                Fields.flag(ctx, "source"));
        if (terms.releasesHiddenEarly() && !Fields.flag(ctx, "early")) {
            throw RefusedException.invalid(
                    "Hidden results would be released before the deadline. Check the date or, if you mean that, tick the box under it.");
        }
        features.assignments.setTerms(Gate.member(ctx), assignmentId(ctx), terms);
        return new Next(ctx.path(), "The terms are saved.");
    }

    private long assignmentId(Context ctx) {
        return lookups.versions(ctx).get(0).assignmentId();
    }
}
