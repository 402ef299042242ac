package frontier.web.sets;

import frontier.app.Features;
import frontier.judge.ReferenceTable;
import frontier.problemset.ProblemSet;
import frontier.publishing.Version;
import frontier.web.http.Access;
import frontier.web.http.Downloads;
import frontier.web.http.Errors;
import frontier.web.http.Fields;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.student.AssignmentPages;
import frontier.web.view.Links;
import frontier.web.view.TaskOutline;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The versions of an assignment's set: uploading, previewing and publishing one. */
public final class VersionPages {
    private static final String PATH = Lookups.ASSIGNMENT_PATH + "/versions";
    private static final String VERSION = PATH + "/{version}";

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public VersionPages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get(PATH, this::list, Access.STAFF);
        routes.post(PATH, templates.form(this::upload, this::list), Access.ADMINISTRATOR);
        routes.get(VERSION, this::show, Access.STAFF);
        routes.get(VERSION + "/image", this::image, Access.STAFF);
        routes.get(VERSION + "/kit.zip", this::kit, Access.STAFF);
        routes.get(VERSION + "/set.zip", this::download, Access.ADMINISTRATOR);
        routes.post(VERSION + "/publish", templates.form(this::publish, this::show), Access.ADMINISTRATOR);
        routes.post(VERSION + "/verify", templates.form(this::verifyAgain, this::show), Access.ADMINISTRATOR);
        routes.post(VERSION + "/discard", templates.form(this::discard, this::show), Access.ADMINISTRATOR);
    }

    static String path(Context ctx, Version version) {
        return Links.assignment(Gate.member(ctx).course(), version.slug()) + "/versions/" + version.ordinal();
    }

    private void list(Context ctx) {
        templates.render(
                ctx, "sets/versions", Map.of("heading", lookups.heading(ctx), "versions", lookups.versions(ctx)));
    }

    private Next upload(Context ctx) {
        return new Next(
                path(
                        ctx,
                        features.drafts.add(
                                Gate.member(ctx), lookups.versions(ctx).get(0).slug(), NewSetPages.uploadedSet(ctx))),
                "");
    }

    private void show(Context ctx) {
        Version version = lookups.version(ctx);
        Map<String, Object> model = new HashMap<>(Map.of(
                "heading",
                lookups.heading(ctx),
                "version",
                version,
                "path",
                path(ctx, version),
                "stamp",
                features.publisher.stamp(version.assignmentId()),
                "first",
                lookups.versions(ctx).stream().noneMatch(Version::inForce),
                "terms",
                features.assignments.terms(version.assignmentId())));
        if (version.isSound()) {
            ProblemSet set = features.versions.set(version.id());
            ReferenceTable references = features.versions.references(version.id());
            model.putAll(AssignmentPages.statement(ctx, features.versions.statement(version.id()), path(ctx, version)));
            model.put("tasks", set.tasks().stream().map(TaskOutline::of).toList());
            model.put(
                    "previews",
                    set.codeTasks().stream()
                            .map(task ->
                                    TaskPreview.of(task, references, set.tasks().size()))
                            .toList());
        }
        templates.render(ctx, "sets/version", model);
    }

    private void image(Context ctx) {
        AssignmentPages.image(ctx, features.versions.statement(sound(ctx).id()));
    }

    private void kit(Context ctx) {
        Version version = sound(ctx);
        byte[] kit = features.versions.kit(version.slug(), version.id());
        Downloads.send(Downloads.attachment(ctx, version.slug() + "-kit.zip"), kit);
    }

    private Version sound(Context ctx) {
        return Optional.of(lookups.version(ctx)).filter(Version::isSound).orElseThrow(Errors::notFound);
    }

    private void download(Context ctx) {
        Version version = lookups.version(ctx);
        features.audit.record(Gate.member(ctx), version.slug() + ": downloaded version " + version.ordinal());
        Downloads.sendStored(
                Downloads.attachment(ctx, version.slug() + "-" + version.ordinal() + ".zip"),
                features.database,
                features.versions.archive(version.id()));
    }

    private Next publish(Context ctx) {
        Version version = lookups.version(ctx);
        Long regrade = features.publisher
                .publish(Gate.member(ctx), version, Fields.text(ctx, "reason"), Fields.stamp(ctx, "seen"))
                .regrade();
        return regrade == null
                ? new Next(
                        Links.assignment(Gate.member(ctx).course(), version.slug()),
                        "Version " + version.ordinal() + " is in force.")
                : new Next(
                        "/regrades/" + regrade,
                        "Version " + version.ordinal() + " comes into force when you apply this regrade.");
    }

    private Next verifyAgain(Context ctx) {
        Version version = lookups.version(ctx);
        features.drafts.verifyAgain(version);
        return new Next(path(ctx, version), "");
    }

    private Next discard(Context ctx) {
        Version version = lookups.version(ctx);
        features.drafts.discard(Gate.member(ctx), version);
        return new Next(
                Links.course(Gate.member(ctx).course()),
                "Version " + version.ordinal() + " of " + version.slug() + " is discarded.");
    }
}
