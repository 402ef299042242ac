package frontier.web.sets;

import frontier.catalog.domains.grid.MoveRule;
import frontier.common.RefusedException;
import frontier.common.Unpacker;
import frontier.common.UserInput;
import frontier.domains.pacman.PacmanDefinition;
import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.reader.SetReader;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.course.Member;
import frontier.teaching.publishing.Drafts;
import frontier.teaching.publishing.Version;
import frontier.teaching.publishing.quick.Choices;
import frontier.teaching.publishing.quick.QuickSet;
import frontier.teaching.publishing.quick.QuickTask;
import frontier.teaching.publishing.quick.SavedForm;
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
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** The three ways to begin an assignment: a bundled set, a zip, or bare maps, mazes and graphs. */
public record NewSetPages(
        Assignments assignments,
        Drafts drafts,
        SetVersions versions,
        KeptFiles kept,
        PathResolver resolver,
        Templates templates) {
    private static final String PATH = PathResolver.COURSE_PATH + "/new-assignment";
    private static final String FILES_KEY = "bareFiles";

    public void register(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.ADMINISTRATOR);
        routes.post(PATH + "/bundled", templates.form(this::bundled, this::show), Access.ADMINISTRATOR);
        routes.post(
                PATH + "/zip",
                templates.form(ctx -> add(ctx, Fields.text(ctx, "zipSlug"), uploadedSet(ctx)), this::show),
                Access.ADMINISTRATOR);
        routes.post(PATH + "/quick", templates.form(this::quick, this::show), Access.ADMINISTRATOR);
        routes.get(VersionPages.VERSION + "/form", this::reopen, Access.ADMINISTRATOR);
    }

    private void show(Context ctx) throws IOException {
        NavigableMap<String, byte[]> refused = ctx.attribute(FILES_KEY);
        render(ctx, Choices.USUAL, "", refused == null ? new TreeMap<>() : refused);
    }

    /** The form as it was when it made a version, or blank if it did not. */
    private void reopen(Context ctx) throws IOException {
        Version version = resolver.version(ctx);
        SetFiles set = versions.files(version.id());
        Optional<SavedForm> form = SavedForm.of(set);
        render(
                ctx,
                form.map(SavedForm::choices).orElse(Choices.USUAL),
                version.slug(),
                form.map(saved -> saved.chosenFiles(set)).orElseGet(TreeMap::new));
    }

    private void render(Context ctx, Choices choices, String slug, NavigableMap<String, byte[]> files)
            throws IOException {
        templates
                .page(ctx, "sets/new", resolver.courseHeading(ctx))
                .with("bundled", SetFiles.bundled().keySet())
                .with("tasks", QuickTask.ALL)
                .with("moveRules", MoveRule.values())
                .with("usualRandom", QuickSet.USUAL_RANDOM)
                .with("choices", choices)
                .with("slug", slug)
                .with("kept", files.isEmpty() ? null : kept.keep(AccessControl.account(ctx), files))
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

    private Next quick(Context ctx) throws IOException {
        NavigableMap<String, byte[]> files = new TreeMap<>();
        ctx.attribute(FILES_KEY, files);
        List<String> repeated = new ArrayList<>();
        // A browser sends an empty file field as a file with no name.
        if (ctx.uploadedFiles("file").stream().anyMatch(file -> !file.filename().isEmpty())) {
            for (SubmissionReceiver.Chosen file : Forms.files(ctx)) {
                if (files.put(file.plainName(), file.bytes()) != null) {
                    repeated.add(file.plainName());
                }
            }
        }
        kept.get(AccessControl.account(ctx), Fields.text(ctx, "kept"), ctx.formParams("keep"))
                .forEach(files::putIfAbsent);
        if (files.values().stream().mapToLong(file -> file.length).sum() > Unpacker.MOST_UPLOAD_BYTES) {
            files.clear();
            throw Unpacker.tooLarge("The files");
        }
        if (!repeated.isEmpty()) {
            repeated.forEach(files::remove);
            throw RefusedException.invalid(
                    "Two of the files are called " + repeated.get(0) + ". Rename one, and add both.");
        }
        return add(ctx, Fields.text(ctx, "quickSlug"), QuickSet.build(choices(ctx), files));
    }

    private static Choices choices(Context ctx) {
        String cases = Fields.text(ctx, "cases");
        String undirected = Fields.text(ctx, "undirected");
        return new Choices(
                UserInput.line("The title", Fields.text(ctx, "title")),
                ctx.formParams("algorithm").stream().distinct().toList(),
                Fields.choice("The moves on a map", Fields.text(ctx, "rules"), MoveRule.class),
                Fields.choice("Pacman's goal", Fields.text(ctx, "goal"), PacmanDefinition.Goal.class),
                undirected.isEmpty() ? null : undirected.equals("true"),
                cases.isBlank()
                        ? null
                        : Fields.whole("The number of visible cases", cases, 1, SetReader.MOST_INSTANCES),
                Fields.whole("The number of hidden cases", Fields.text(ctx, "hidden"), 0, EntryContext.MOST_RANDOM));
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
