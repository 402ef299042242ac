package frontier.web.sets;

import frontier.teaching.assignment.SetVersions;
import frontier.teaching.assignment.Statement;
import frontier.teaching.publishing.StatementEdits;
import frontier.teaching.publishing.Version;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.Downloads;
import frontier.web.http.Errors;
import frontier.web.http.Fields;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Optional;

/** Editing a version's statement, which makes a new version. */
public record StatementPages(SetVersions versions, StatementEdits edits, PathResolver resolver, Templates templates) {
    private static final String PATH = VersionPages.VERSION + "/statement";

    public void register(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.ADMINISTRATOR);
        routes.post(PATH, templates.form(this::save, this::show), Access.ADMINISTRATOR);
        routes.post(PATH + "/preview", templates.orAgain(this::preview, this::show), Access.ADMINISTRATOR);
        routes.get(PATH + "/image", this::image, Access.ADMINISTRATOR);
    }

    private void show(Context ctx) {
        Version base = VersionPages.sound(resolver.version(ctx));
        render(ctx, base, versions.set(base.id()).statement(), versions.statement(base.id()));
    }

    private void preview(Context ctx) {
        Version base = VersionPages.sound(resolver.version(ctx));
        String typed = Fields.text(ctx, "statement");
        render(ctx, base, typed, edits.preview(base, typed));
    }

    private void render(Context ctx, Version base, String markdown, Statement statement) {
        String path = VersionPages.path(ctx, base);
        boolean fits = markdown.replace("\r\n", "\n").strip().length() <= StatementEdits.MOST_CHARACTERS;
        templates
                .page(ctx, "sets/statement", resolver.heading(ctx))
                .with("version", base)
                .with(
                        "newer",
                        resolver.versions(ctx).stream()
                                .filter(other -> other.inForce() || other.ordinal() > base.ordinal())
                                .filter(other -> other.id() != base.id())
                                .findFirst()
                                .orElse(null))
                .with("path", path)
                .with("most", StatementEdits.MOST_CHARACTERS)
                .with("markdown", fits ? markdown : null)
                .with("html", statement.page(1, path + "/statement/image"))
                .with("notes", statement.notes().stream().distinct().toList())
                .render();
    }

    private Next save(Context ctx) {
        Version base = VersionPages.sound(resolver.version(ctx));
        Version saved = edits.save(AccessControl.member(ctx), base, Fields.text(ctx, "statement"));
        return new Next(VersionPages.path(ctx, saved), "Saved. Students see it once you publish this version.");
    }

    /** A preview may show any of the set's images. Its reader can download them all anyway. */
    private void image(Context ctx) {
        long id = VersionPages.sound(resolver.version(ctx)).id();
        String path = Fields.query(ctx, "path");
        byte[] image = Optional.ofNullable(versions.statement(id).images().get(path))
                .or(() -> Statement.imageFile(path, versions.files(id)))
                .orElseThrow(Errors::notFound);
        Downloads.image(ctx, path, image);
    }
}
