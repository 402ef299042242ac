package frontier.web.student;

import frontier.app.Features;
import frontier.app.Health;
import frontier.assignment.Assignment;
import frontier.course.Member;
import frontier.web.http.Access;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.Standing;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;

/** Each course's assignments, with how the reader stands on them. */
public final class HomePage {
    /** One course. Staff have assignments and warnings, and a student has a standing on each. */
    public record Section(
            Member member, List<Assignment> assignments, List<Standing> standings, List<String> warnings) {}

    private final Features features;
    private final Templates templates;

    public HomePage(Features features, Templates templates) {
        this.features = features;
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
                        features.courses.memberships(Gate.account(ctx)).stream()
                                .map(this::section)
                                .toList()));
    }

    private Section section(Member member) {
        List<Assignment> assignments = features.assignments.visibleTo(member);
        return member.isStaff()
                ? new Section(member, assignments, List.of(), new Health(features).warnings(member.course()))
                : new Section(
                        member,
                        List.of(),
                        assignments.stream()
                                .map(assignment -> standing(features, member, assignment))
                                .toList(),
                        List.of());
    }

    static Standing standing(Features features, Member student, Assignment assignment) {
        return new Standing(
                assignment,
                features.gradebook.of(student, assignment, student.account().id()),
                assignment.terms().hasReleasedHidden(features.clock.instant()),
                features.notices.unread(student.account(), assignment));
    }

    private Next dismiss(Context ctx) {
        features.notices.dismiss(Gate.account(ctx), Lookups.number(ctx, "notice"));
        return new Next("/", "");
    }
}
