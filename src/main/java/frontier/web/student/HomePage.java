package frontier.web.student;

import frontier.app.Health;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.assignment.Notices;
import frontier.teaching.course.Courses;
import frontier.teaching.course.Member;
import frontier.teaching.gradebook.LateDays;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each course's assignments, with how the reader stands on them. */
public record HomePage(
        Courses courses,
        Assignments assignments,
        Notices notices,
        Health health,
        AssignmentStatuses statuses,
        Templates templates) {
    /** One course. Staff have assignments and warnings, and a student has a status on each. */
    public record Section(
            Member member,
            List<Assignment> assignments,
            List<AssignmentStatus> statuses,
            List<String> warnings,
            LateDays.@Nullable Balance lateDays) {}

    public void register(RoutesConfig routes) {
        routes.get("/", this::show, Access.SIGNED_IN);
        routes.post("/notices/{notice}/dismiss", templates.form(this::dismiss, this::show), Access.SIGNED_IN);
    }

    private void show(Context ctx) {
        List<Member> memberships = courses.memberships(AccessControl.account(ctx));
        List<Section> sections = memberships.stream()
                .filter(member -> !member.course().archived())
                .map(this::section)
                .toList();
        List<Section> archived = memberships.stream()
                .filter(member -> member.course().archived())
                .map(member -> new Section(member, assignments.visibleTo(member), List.of(), List.of(), null))
                .toList();
        templates
                .page(ctx, "student/home")
                .with("sections", sections)
                .with("archived", archived)
                .render();
    }

    private Section section(Member member) {
        List<Assignment> visible = assignments.visibleTo(member);
        if (member.isStaff()) {
            return new Section(member, visible, List.of(), health.warnings(member.course()), null);
        }
        return new Section(member, List.of(), statuses.of(member, visible), List.of(), statuses.lateDays(member));
    }

    private Next dismiss(Context ctx) {
        notices.dismiss(AccessControl.account(ctx), PathResolver.number(ctx, "notice"));
        return new Next("/", "");
    }
}
