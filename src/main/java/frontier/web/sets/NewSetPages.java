package frontier.web.sets;

import frontier.app.Features;
import frontier.course.Member;
import frontier.domain.PacmanDefinition;
import frontier.problemset.Algorithm;
import frontier.problemset.SetFiles;
import frontier.publishing.QuickSet;
import frontier.refusal.RefusedException;
import frontier.refusal.Typed;
import frontier.submission.Inbox;
import frontier.web.http.Access;
import frontier.web.http.Fields;
import frontier.web.http.Forms;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** The three ways to begin an assignment: a bundled set, a zip, or bare maps and layouts. */
public final class NewSetPages {
    private static final String PATH = Lookups.COURSE_PATH + "/new-assignment";
    private static final int MOST_INSTANCES = 1000;

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public NewSetPages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.ADMINISTRATOR);
        routes.post(PATH + "/bundled", templates.form(this::bundled, this::show), Access.ADMINISTRATOR);
        routes.post(
                PATH + "/zip",
                templates.form(ctx -> add(ctx, Fields.text(ctx, "zipSlug"), uploadedSet(ctx)), this::show),
                Access.ADMINISTRATOR);
        routes.post(PATH + "/quick", templates.form(this::quick, this::show), Access.ADMINISTRATOR);
    }

    private void show(Context ctx) {
        templates.render(
                ctx,
                "sets/new",
                Map.of(
                        "heading",
                        lookups.courseHeading(ctx),
                        "bundled",
                        SetFiles.bundled().keySet(),
                        "algorithms",
                        QuickSet.CLASSES.keySet()));
    }

    /** The set in the posted zip. */
    public static SetFiles uploadedSet(Context ctx) {
        Inbox.Chosen zip = Forms.file(ctx);
        return SetFiles.unzip(zip.plainName(), zip.bytes());
    }

    private Next bundled(Context ctx) {
        String name = Fields.text(ctx, "set");
        SetFiles files = Optional.ofNullable(SetFiles.bundled().get(name))
                .orElseThrow(() -> RefusedException.invalid("Choose one of the bundled sets."));
        return add(ctx, StringUtils.defaultIfBlank(Fields.text(ctx, "bundledSlug"), name), files);
    }

    private Next quick(Context ctx) {
        Map<String, byte[]> files = new HashMap<>();
        Forms.files(ctx).forEach(file -> files.put(file.plainName(), file.bytes()));
        QuickSet set = new QuickSet(
                Fields.text(ctx, "title"),
                files,
                ctx.formParams("algorithm").stream()
                        .map(name -> Fields.choice("An algorithm", name, Algorithm.class))
                        .distinct()
                        .toList(),
                Fields.text(ctx, "rules").equals("alberta"),
                Fields.choice("Pacman's goal", Fields.text(ctx, "goal"), PacmanDefinition.Goal.class),
                Fields.whole("The number of visible instances", Fields.text(ctx, "cases"), 1, MOST_INSTANCES),
                Fields.whole("The number of hidden instances", Fields.text(ctx, "hidden"), 0, MOST_INSTANCES));
        return add(ctx, Fields.text(ctx, "quickSlug"), set.build());
    }

    private Next add(Context ctx, String typedSlug, SetFiles files) {
        Member administrator = Gate.member(ctx);
        String slug = Typed.slug("The short name", typedSlug);
        if (features.assignments.visibleTo(administrator, slug).isPresent()) {
            throw RefusedException.conflict("This course has an assignment " + slug
                    + ". Choose another short name, or upload a new version on its page.");
        }
        return new Next(VersionPages.path(ctx, features.drafts.add(administrator, slug, files)), "");
    }
}
