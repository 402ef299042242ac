package frontier.web;

import frontier.course.Assignment;
import frontier.course.Assignments;
import frontier.submission.Inbox;
import frontier.submission.Results;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Finds what a request's path names, as far as the asker may see it, and does what pages and API have in common. */
record Lookups(Assignments assignments, Results results, Inbox inbox) {
    static final String ASSIGNMENT_PATH = "/courses/{course}/assignments/{assignment}";

    Assignment assignment(Context ctx) {
        return assignments
                .visibleTo(Gate.member(ctx), ctx.pathParam("assignment"))
                .orElseThrow(Errors::notFound);
    }

    Results.Detail submission(Context ctx) {
        return Optional.of(ctx.pathParam("id"))
                .filter(id -> id.matches("\\d{1,18}"))
                .flatMap(id -> results.find(Gate.account(ctx), Long.parseLong(id)))
                .orElseThrow(Errors::notFound);
    }

    /** Stores the posted files, and returns the submission's id. */
    long submit(Context ctx) throws IOException {
        List<Inbox.Part> parts = Forms.files(ctx).stream()
                .map(file -> new Inbox.Part(file.filename(), file::content))
                .toList();
        return inbox.receive(Gate.member(ctx), assignment(ctx), parts);
    }
}
