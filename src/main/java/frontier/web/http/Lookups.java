package frontier.web.http;

import frontier.app.Features;
import frontier.assignment.Assignment;
import frontier.course.Enrolment;
import frontier.course.Member;
import frontier.problemset.Task;
import frontier.publishing.Version;
import frontier.submission.Results;
import frontier.web.view.Heading;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds what a request's path names, as far as the asker may see it. Anything else is not found. */
public final class Lookups {
    public static final String COURSE_PATH = "/courses/{course}";
    public static final String ASSIGNMENT_PATH = COURSE_PATH + "/assignments/{assignment}";
    public static final String SUBMISSION_PATH = "/submissions/{submission}";

    private final Features features;

    public Lookups(Features features) {
        this.features = features;
    }

    /** On the asker's terms. */
    public Assignment assignment(Context ctx) {
        return features.assignments
                .visibleTo(Gate.member(ctx), name(ctx, "assignment"))
                .orElseThrow(Errors::notFound);
    }

    public Results.Detail submission(Context ctx) {
        return features.results
                .find(Gate.member(ctx), number(ctx, "submission"))
                .orElseThrow(Errors::notFound);
    }

    /** The task of a leaderboard. */
    public Task rankedTask(Context ctx, Assignment assignment) {
        return features.leaderboards.task(assignment, ctx.pathParam("task")).orElseThrow(Errors::notFound);
    }

    /** Someone who is or was in the course. Only for routes of staff. */
    public Enrolment person(Context ctx) {
        return features.courses
                .enrolment(features.database.sql(), Gate.member(ctx).course(), number(ctx, "account"))
                .orElseThrow(Errors::notFound);
    }

    /** The versions of an assignment that may not be published yet, newest first. Only for routes of staff. */
    public List<Version> versions(Context ctx) {
        List<Version> versions = features.drafts.of(Gate.member(ctx).course(), name(ctx, "assignment"));
        if (versions.isEmpty()) {
            throw Errors.notFound();
        }
        return versions;
    }

    public Version version(Context ctx) {
        long ordinal = number(ctx, "version");
        return versions(ctx).stream()
                .filter(version -> version.ordinal() == ordinal)
                .findFirst()
                .orElseThrow(Errors::notFound);
    }

    public static long number(Context ctx, String parameter) {
        return Long.parseLong(matching(ctx, parameter, "\\d{1,18}"));
    }

    static String name(Context ctx, String parameter) {
        return matching(ctx, parameter, "[\\w-]{1,60}").toLowerCase(Locale.ROOT);
    }

    private static String matching(Context ctx, String parameter, String pattern) {
        return Optional.of(ctx.pathParam(parameter))
                .filter(text -> text.matches(pattern))
                .orElseThrow(Errors::notFound);
    }

    /** The title and tabs of a course's pages. */
    public Heading courseHeading(Context ctx) {
        return Heading.ofCourse(Gate.member(ctx), ctx.path());
    }

    /** The title and tabs of the pages of the assignment that the path names. */
    public Heading heading(Context ctx) {
        Member member = Gate.member(ctx);
        return features.assignments
                .visibleTo(member, name(ctx, "assignment"))
                .map(assignment -> heading(ctx, assignment))
                .orElseGet(() -> Heading.ofDraft(member, versions(ctx).get(0), ctx.path()));
    }

    public Heading heading(Context ctx, Assignment assignment) {
        return Heading.of(Gate.member(ctx), assignment, features.versions.set(assignment.versionId()), ctx.path());
    }
}
