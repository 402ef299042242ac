package frontier.web.sets;

import frontier.common.RefusedException;
import frontier.common.UserInput;
import frontier.domains.pacman.PacmanDefinition;
import frontier.engine.problemset.SetFiles;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.course.Member;
import frontier.teaching.publishing.Drafts;
import frontier.teaching.publishing.QuickSet;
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
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** The three ways to begin an assignment: a bundled set, a zip, or bare maps and layouts. */
public record NewSetPages(Assignments assignments, Drafts drafts, PathResolver resolver, Templates templates) {
    private static final String PATH = PathResolver.COURSE_PATH + "/new-assignment";
    private static final int MOST_INSTANCES = 1000;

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
        templates
                .page(ctx, "sets/new", resolver.courseHeading(ctx))
                .with("bundled", SetFiles.bundled().keySet())
                .with("algorithms", QuickSet.CHOICES)
                .render();
    }

    /** The set in the posted zip. */
    public static SetFiles uploadedSet(Context ctx) {
        SubmissionReceiver.Chosen zip = Forms.file(ctx);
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
                ctx.formParams("algorithm").stream().distinct().toList(),
                Fields.text(ctx, "rules").equals("alberta"),
                Fields.choice("Pacman's goal", Fields.text(ctx, "goal"), PacmanDefinition.Goal.class),
                Fields.whole("The number of visible instances", Fields.text(ctx, "cases"), 1, MOST_INSTANCES),
                Fields.whole("The number of hidden instances", Fields.text(ctx, "hidden"), 0, MOST_INSTANCES));
        return add(ctx, Fields.text(ctx, "quickSlug"), set.build());
    }

    private Next add(Context ctx, String typedSlug, SetFiles files) {
        Member administrator = AccessControl.member(ctx);
        String slug = UserInput.slug("The short name", typedSlug);
        if (assignments.visibleTo(administrator, slug).isPresent()) {
            throw RefusedException.conflict("This course has an assignment " + slug
                    + ". Choose another short name, or upload a new version on its page.");
        }
        return new Next(VersionPages.path(ctx, drafts.add(administrator, slug, files)), "");
    }
}
