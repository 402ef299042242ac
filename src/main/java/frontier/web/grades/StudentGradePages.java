package frontier.web.grades;

import frontier.app.Services;
import frontier.common.RefusedException;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Extensions;
import frontier.teaching.course.Enrolment;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.Fields;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.Links;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** One student's work on an assignment, with their extension and overrides. */
public final class StudentGradePages {
    private static final String PATH = PathResolver.ASSIGNMENT_PATH + "/gradebook/{account}";

    private final Services services;
    private final PathResolver resolver;
    private final Templates templates;

    public StudentGradePages(Services services, PathResolver resolver, Templates templates) {
        this.services = services;
        this.resolver = resolver;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.STAFF);
        routes.post(PATH + "/extension", templates.form(this::extend, this::show), Access.STAFF);
        routes.post(PATH + "/override", templates.form(this::override, this::show), Access.STAFF);
    }

    private void show(Context ctx) {
        Assignment assignment = resolver.assignment(ctx);
        Enrolment student = resolver.person(ctx);
        long id = student.account().id();
        Optional<Extensions.Extension> extension = services.extensions.find(assignment, id);
        String overrides = services.marking.overridesStamp(assignment, id);
        templates.render(
                ctx,
                "grades/student",
                Map.of(
                        "heading",
                        resolver.heading(ctx, assignment),
                        "path",
                        path(assignment, student),
                        "student",
                        student,
                        "assignment",
                        services.extensions.forStudent(assignment, id),
                        "extension",
                        extension,
                        "extensionStamp",
                        Extensions.stamp(assignment, extension),
                        "overridesStamp",
                        overrides,
                        "grade",
                        services.gradebook.of(AccessControl.member(ctx), assignment, id),
                        "history",
                        services.results.history(AccessControl.member(ctx), assignment, id)));
    }

    private Next extend(Context ctx) {
        Assignment assignment = resolver.assignment(ctx);
        Enrolment student = resolver.person(ctx);
        if (Fields.flag(ctx, "remove")) {
            services.extensions.withdraw(
                    AccessControl.member(ctx), assignment, student.account(), Fields.stamp(ctx, "seenExtension"));
            return new Next(path(assignment, student), "The extension is withdrawn.");
        }
        Instant due = Fields.deadline("The due time", ctx, "due");
        if (due == null) {
            throw RefusedException.invalid("The due time is missing.");
        }
        services.extensions.grant(
                AccessControl.member(ctx),
                assignment,
                student.account(),
                new Extensions.Extension(due, Fields.deadline("The closing time", ctx, "closes")),
                Fields.stamp(ctx, "seenExtension"));
        return new Next(path(assignment, student), "The extension is saved.");
    }

    private Next override(Context ctx) {
        Assignment assignment = resolver.assignment(ctx);
        Enrolment student = resolver.person(ctx);
        String part = Fields.text(ctx, "part");
        if (Fields.flag(ctx, "remove")) {
            services.marking.removeOverride(
                    AccessControl.member(ctx), assignment, student.account(), part, Fields.stamp(ctx, "seenOverrides"));
            return new Next(path(assignment, student), "The override is removed.");
        }
        services.marking.override(
                AccessControl.member(ctx),
                assignment,
                student.account(),
                part,
                Fields.text(ctx, "points"),
                Fields.text(ctx, "reason"),
                Fields.flag(ctx, "above"),
                Fields.stamp(ctx, "seenOverrides"));
        return new Next(path(assignment, student), "The override is saved.");
    }

    private static String path(Assignment assignment, Enrolment student) {
        return Links.assignment(assignment) + "/gradebook/" + student.account().id();
    }
}
