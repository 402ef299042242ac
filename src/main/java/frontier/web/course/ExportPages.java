package frontier.web.course;

import frontier.app.Services;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Member;
import frontier.teaching.gradebook.export.GradeExport;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.Downloads;
import frontier.web.http.Errors;
import frontier.web.http.Fields;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import frontier.web.view.Excerpt;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Downloads of grades and sources, and what to know before taking one. */
public final class ExportPages {

    private final Services services;
    private final PathResolver resolver;
    private final Templates templates;

    public ExportPages(Services services, PathResolver resolver, Templates templates) {
        this.services = services;
        this.resolver = resolver;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get(PathResolver.COURSE_PATH + "/export", this::show, Access.STAFF);
        routes.get(PathResolver.COURSE_PATH + "/grades.csv", ctx -> grades(services, ctx), Access.STAFF);
        routes.get(PathResolver.ASSIGNMENT_PATH + "/sources.zip", this::sources, Access.STAFF);
    }

    private void show(Context ctx) {
        GradeExport export = export(services, ctx);

        templates.render(
                ctx,
                "course/export",
                Map.of(
                        "heading",
                        resolver.courseHeading(ctx),
                        "assignments",
                        services.assignments.visibleTo(AccessControl.member(ctx)),
                        "chosen",
                        Fields.query(ctx, "assignment"),
                        "pending",
                        Excerpt.of(export.pending()),
                        "withoutTotals",
                        export.withoutTotals(),
                        "incomplete",
                        Excerpt.of(export.incomplete()),
                        "notInCanvas",
                        Excerpt.of(export.unmatched(GradeExport.Format.CANVAS)),
                        "notInMoodle",
                        Excerpt.of(export.unmatched(GradeExport.Format.MOODLE)),
                        "moodleKey",
                        export.moodleKey()));
    }

    /** Replies with a course's grades or, given {@code assignment}, that one's. */
    public static void grades(Services services, Context ctx) {
        Member staff = AccessControl.member(ctx);
        GradeExport.Format format = Fields.choice(
                "The format",
                StringUtils.defaultIfEmpty(Fields.query(ctx, "format"), "plain"),
                GradeExport.Format.class);
        byte[] csv = export(services, ctx).csv(format);
        String name = Stream.of(
                        staff.course().slug(),
                        Fields.query(ctx, "assignment"),
                        format.name().toLowerCase(Locale.ROOT))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("-", "", ".csv"));
        services.audit.record(staff, "Exported grades as " + name);
        Downloads.send(Downloads.attachment(ctx, name), csv);
    }

    private static GradeExport export(Services services, Context ctx) {
        Member staff = AccessControl.member(ctx);
        String only = Fields.query(ctx, "assignment");
        List<Assignment> assignments = services.assignments.visibleTo(staff).stream()
                .filter(assignment -> only.isEmpty() || assignment.slug().equals(only))
                .toList();
        if (assignments.isEmpty() && !only.isEmpty()) {
            throw Errors.notFound();
        }
        return new GradeExport(
                services.courses.roster(services.database.sql(), staff.course()), assignments, services.gradebook);
    }

    private void sources(Context ctx) throws IOException {
        Assignment assignment = resolver.assignment(ctx);
        services.audit.record(AccessControl.member(ctx), assignment.slug() + ": exported the sources");
        Downloads.sendWritten(
                Downloads.attachment(ctx, assignment.slug() + "-sources.zip"),
                services.folder,
                out -> services.sources.write(assignment, out));
    }
}
