package frontier.web.student;

import frontier.app.Health;
import frontier.app.Services;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Member;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.AssignmentStatus;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;

/** Each course's assignments, with how the reader stands on them. */
public final class HomePage {
    /** One course. Staff have assignments and warnings, and a student has a standing on each. */
    public record Section(
            Member member, List<Assignment> assignments, List<AssignmentStatus> standings, List<String> warnings) {}

    private final Services services;
    private final Templates templates;

    public HomePage(Services services, Templates templates) {
        this.services = services;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get("/", this::show, Access.SIGNED_IN);
        routes.post("/notices/{notice}/dismiss", templates.form(this::dismiss, this::show), Access.SIGNED_IN);
    }

    private void show(Context ctx) {
        templates.render(
                ctx,
                "student/home",
                Map.of(
                        "sections",
                        services.courses.memberships(AccessControl.account(ctx)).stream()
                                .map(this::section)
                                .toList()));
    }

    private Section section(Member member) {
        List<Assignment> assignments = services.assignments.visibleTo(member);
        return member.isStaff()
                ? new Section(member, assignments, List.of(), new Health(services).warnings(member.course()))
                : new Section(
                        member,
                        List.of(),
                        assignments.stream()
                                .map(assignment -> standing(services, member, assignment))
                                .toList(),
                        List.of());
    }

    static AssignmentStatus standing(Services services, Member student, Assignment assignment) {
        return new AssignmentStatus(
                assignment,
                services.gradebook.of(student, assignment, student.account().id()),
                assignment.terms().hasReleasedHidden(services.clock.instant()),
                services.notices.unread(student.account(), assignment));
    }

    private Next dismiss(Context ctx) {
        services.notices.dismiss(AccessControl.account(ctx), PathResolver.number(ctx, "notice"));
        return new Next("/", "");
    }
}
