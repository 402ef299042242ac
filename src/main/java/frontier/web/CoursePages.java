package frontier.web;

import frontier.app.Features;
import frontier.course.Assignment;
import frontier.course.Member;
import frontier.files.BadFileException;
import frontier.files.Unpacker;
import frontier.intake.guard.Guard;
import frontier.problemset.ProblemSet;
import frontier.submission.RefusedException;
import frontier.web.view.AssignmentView;
import frontier.web.view.CourseView;
import frontier.web.view.Markdown;
import frontier.web.view.TaskOutline;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The home page, an assignment's page, and uploading from it. */
final class CoursePages {
    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    CoursePages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    void register(RoutesConfig routes) {
        routes.get("/", this::home, Access.SIGNED_IN);
        routes.get("/allowed.txt", ctx -> ctx.result(Guard.allowList()), Access.ANYONE);
        routes.get(Lookups.ASSIGNMENT_PATH, ctx -> assignment(ctx, ""), Access.MEMBER);
        routes.get(Lookups.ASSIGNMENT_PATH + "/kit.zip", this::kit, Access.MEMBER);
        routes.post(Lookups.ASSIGNMENT_PATH + "/submissions", this::upload, Access.STUDENT);
    }

    private void kit(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        ctx.contentType("application/zip")
                .header("Content-Disposition", "attachment; filename=\"" + assignment.slug() + "-kit.zip\"")
                .result(features.versions.kit(assignment));
    }

    private void home(Context ctx) {
        List<CourseView> courses = features.courses.memberships(Gate.account(ctx)).stream()
                .map(member -> new CourseView(
                        member.course().title(),
                        features.assignments.visibleTo(member).stream()
                                .map(assignment -> view(member, assignment))
                                .toList()))
                .toList();
        templates.render(ctx, "home", Map.of("courses", courses));
    }

    private void assignment(Context ctx, String problem) {
        Assignment assignment = lookups.assignment(ctx);
        ProblemSet set = features.versions.set(assignment.versionId());
        templates.render(
                ctx,
                "assignment",
                Map.of(
                        "assignment", view(Gate.member(ctx), assignment),
                        "statement", Markdown.toHtml(set.statement()),
                        "tasks", set.tasks().stream().map(TaskOutline::of).toList(),
                        "limit", Unpacker.MOST_UPLOAD_BYTES >> 20,
                        "problem", problem));
    }

    private AssignmentView view(Member member, Assignment assignment) {
        return AssignmentView.of(
                member, assignment, features.results.list(member, assignment), features.clock.instant());
    }

    private void upload(Context ctx) throws IOException {
        try {
            ctx.redirect("/submissions/" + lookups.submit(ctx), HttpStatus.SEE_OTHER);
        } catch (BadFileException | RefusedException | BadRequestResponse e) {
            assignment(ctx, Errors.explain(e, ctx));
        }
    }
}
