package frontier.web.course;

import frontier.app.Features;
import frontier.assignment.Assignment;
import frontier.course.Member;
import frontier.export.GradeExport;
import frontier.web.http.Access;
import frontier.web.http.Downloads;
import frontier.web.http.Errors;
import frontier.web.http.Fields;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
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

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public ExportPages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get(Lookups.COURSE_PATH + "/export", this::show, Access.STAFF);
        routes.get(Lookups.COURSE_PATH + "/grades.csv", ctx -> grades(features, ctx), Access.STAFF);
        routes.get(Lookups.ASSIGNMENT_PATH + "/sources.zip", this::sources, Access.STAFF);
    }

    private void show(Context ctx) {
        GradeExport export = export(features, ctx);

        templates.render(
                ctx,
                "course/export",
                Map.of(
                        "heading",
                        lookups.courseHeading(ctx),
                        "assignments",
                        features.assignments.visibleTo(Gate.member(ctx)),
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
    public static void grades(Features features, Context ctx) {
        Member staff = Gate.member(ctx);
        GradeExport.Format format = Fields.choice(
                "The format",
                StringUtils.defaultIfEmpty(Fields.query(ctx, "format"), "plain"),
                GradeExport.Format.class);
        byte[] csv = export(features, ctx).csv(format);
        String name = Stream.of(
                        staff.course().slug(),
                        Fields.query(ctx, "assignment"),
                        format.name().toLowerCase(Locale.ROOT))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("-", "", ".csv"));
        features.audit.record(staff, "Exported grades as " + name);
        Downloads.send(Downloads.attachment(ctx, name), csv);
    }

    private static GradeExport export(Features features, Context ctx) {
        Member staff = Gate.member(ctx);
        String only = Fields.query(ctx, "assignment");
        List<Assignment> assignments = features.assignments.visibleTo(staff).stream()
                .filter(assignment -> only.isEmpty() || assignment.slug().equals(only))
                .toList();
        if (assignments.isEmpty() && !only.isEmpty()) {
            throw Errors.notFound();
        }
        return new GradeExport(
                features.courses.roster(features.database.sql(), staff.course()), assignments, features.gradebook);
    }

    private void sources(Context ctx) throws IOException {
        Assignment assignment = lookups.assignment(ctx);
        features.audit.record(Gate.member(ctx), assignment.slug() + ": exported the sources");
        Downloads.sendWritten(
                Downloads.attachment(ctx, assignment.slug() + "-sources.zip"),
                features.folder,
                out -> features.sources.write(assignment, out));
    }
}
