package frontier.web.grades;

import frontier.app.Features;
import frontier.assignment.Assignment;
import frontier.assignment.Extensions;
import frontier.course.Enrolment;
import frontier.refusal.RefusedException;
import frontier.web.http.Access;
import frontier.web.http.Fields;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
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
    private static final String PATH = Lookups.ASSIGNMENT_PATH + "/gradebook/{account}";

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public StudentGradePages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.STAFF);
        routes.post(PATH + "/extension", templates.form(this::extend, this::show), Access.STAFF);
        routes.post(PATH + "/override", templates.form(this::override, this::show), Access.STAFF);
    }

    private void show(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        Enrolment student = lookups.person(ctx);
        long id = student.account().id();
        Optional<Extensions.Extension> extension = features.extensions.find(assignment, id);
        String overrides = features.marking.overridesStamp(assignment, id);
        templates.render(
                ctx,
                "grades/student",
                Map.of(
                        "heading",
                        lookups.heading(ctx, assignment),
                        "path",
                        path(assignment, student),
                        "student",
                        student,
                        "assignment",
                        features.extensions.forStudent(assignment, id),
                        "extension",
                        extension,
                        "extensionStamp",
                        Extensions.stamp(assignment, extension),
                        "overridesStamp",
                        overrides,
                        "grade",
                        features.gradebook.of(Gate.member(ctx), assignment, id),
                        "history",
                        features.results.history(Gate.member(ctx), assignment, id)));
    }

    private Next extend(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        Enrolment student = lookups.person(ctx);
        if (Fields.flag(ctx, "remove")) {
            features.extensions.withdraw(
                    Gate.member(ctx), assignment, student.account(), Fields.stamp(ctx, "seenExtension"));
            return new Next(path(assignment, student), "The extension is withdrawn.");
        }
        Instant due = Fields.deadline("The due time", ctx, "due");
        if (due == null) {
            throw RefusedException.invalid("The due time is missing.");
        }
        features.extensions.grant(
                Gate.member(ctx),
                assignment,
                student.account(),
                new Extensions.Extension(due, Fields.deadline("The closing time", ctx, "closes")),
                Fields.stamp(ctx, "seenExtension"));
        return new Next(path(assignment, student), "The extension is saved.");
    }

    private Next override(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        Enrolment student = lookups.person(ctx);
        String part = Fields.text(ctx, "part");
        if (Fields.flag(ctx, "remove")) {
            features.marking.removeOverride(
                    Gate.member(ctx), assignment, student.account(), part, Fields.stamp(ctx, "seenOverrides"));
            return new Next(path(assignment, student), "The override is removed.");
        }
        features.marking.override(
                Gate.member(ctx),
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
