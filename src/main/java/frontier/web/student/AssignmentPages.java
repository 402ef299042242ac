package frontier.web.student;

import frontier.app.Features;
import frontier.assignment.Assignment;
import frontier.assignment.Statement;
import frontier.course.Member;
import frontier.files.Unpacker;
import frontier.gradebook.PartGrade;
import frontier.intake.guard.Guard;
import frontier.problemset.ProblemSet;
import frontier.submission.Summary;
import frontier.web.http.Access;
import frontier.web.http.Downloads;
import frontier.web.http.Errors;
import frontier.web.http.Fields;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.Links;
import frontier.web.view.Paging;
import frontier.web.view.Standing;
import frontier.web.view.TaskOutline;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An assignment's page, the files that it links to, and uploading from it. */
public final class AssignmentPages {
    private static final int LATEST_FOR_STAFF = 15;

    /** A part that a student hands in. {@code left} is null where there is no quota. */
    public record Slot(PartGrade grade, @Nullable Integer left, List<Summary> history) {}

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;
    private final Uploads uploads;

    public AssignmentPages(Features features, Lookups lookups, Templates templates, Uploads uploads) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
        this.uploads = uploads;
    }

    public void register(RoutesConfig routes) {
        routes.get("/allowed.txt", ctx -> ctx.result(Guard.allowList()), Access.ANYONE);
        routes.get(Lookups.ASSIGNMENT_PATH, this::show, Access.MEMBER);
        routes.get(Lookups.ASSIGNMENT_PATH + "/kit.zip", this::kit, Access.MEMBER);
        routes.get(
                Lookups.ASSIGNMENT_PATH + "/image",
                ctx -> image(
                        ctx, features.versions.statement(lookups.assignment(ctx).versionId())),
                Access.MEMBER);
        routes.post(
                Lookups.ASSIGNMENT_PATH + "/submissions",
                templates.form(ctx -> new Next(Links.submission(uploads.receive(ctx)), ""), this::show),
                Access.STUDENT);
    }

    private void show(Context ctx) {
        Member reader = Gate.member(ctx);
        Assignment assignment = lookups.assignment(ctx);
        ProblemSet set = features.versions.set(assignment.versionId());
        Map<String, Object> model = new HashMap<>(Map.of(
                "heading",
                lookups.heading(ctx, assignment),
                "assignment",
                assignment,
                "tasks",
                set.tasks().stream().map(TaskOutline::of).toList(),
                "limit",
                Unpacker.MOST_UPLOAD_BYTES >> 20));
        model.putAll(statement(ctx, features.versions.statement(assignment.versionId()), Links.assignment(assignment)));
        if (reader.isStaff()) {
            model.put("latest", features.results.latest(reader, assignment, LATEST_FOR_STAFF));
        } else {
            Standing standing = HomePage.standing(features, reader, assignment);
            long student = reader.account().id();
            List<Summary> history = features.results.history(reader, assignment, student);
            model.put("standing", standing);
            model.put(
                    "slots",
                    standing.grade().parts().stream()
                            .map(grade -> new Slot(
                                    grade,
                                    features.quota
                                            .left(
                                                    assignment,
                                                    student,
                                                    grade.part().id())
                                            .orElse(null),
                                    history.stream()
                                            .filter(one -> one.part()
                                                    .equals(grade.part().id()))
                                            .toList()))
                            .toList());
        }
        templates.render(ctx, "student/assignment", model);
    }

    private void kit(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        byte[] kit = features.versions.kit(assignment.slug(), assignment.versionId());
        Downloads.send(Downloads.attachment(ctx, assignment.slug() + "-kit.zip"), kit);
    }

    /** What the page at {@code path} needs to show a statement. */
    public static Map<String, Object> statement(Context ctx, Statement statement, String path) {
        int page = Math.min(Fields.page(ctx), statement.pages().size());
        return Map.of(
                "statement",
                statement.page(page, path + "/image"),
                "paging",
                Paging.of(page, 1, statement.pages().size(), Map.of()));
    }

    /** Replies with the image of a statement that the request names. */
    public static void image(Context ctx, Statement statement) {
        String path = Fields.query(ctx, "path");
        Downloads.image(
                ctx, path, Optional.ofNullable(statement.images().get(path)).orElseThrow(Errors::notFound));
    }
}
