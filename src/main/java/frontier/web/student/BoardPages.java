package frontier.web.student;

import static java.util.Objects.requireNonNull;

import frontier.app.Features;
import frontier.assignment.Assignment;
import frontier.course.Member;
import frontier.leaderboard.Leaderboard;
import frontier.problemset.Task;
import frontier.submission.Results;
import frontier.web.http.Access;
import frontier.web.http.Errors;
import frontier.web.http.Fields;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.Links;
import frontier.web.view.Paging;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Leaderboards, and staff's controls on them. */
public final class BoardPages {
    private static final String PATH = Lookups.ASSIGNMENT_PATH + "/leaderboards";

    /** A point of a chart. */
    public record Point(String label, double x, double y, boolean own) {}

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public BoardPages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get(PATH, this::first, Access.MEMBER);
        routes.get(PATH + "/{task}", this::show, Access.MEMBER);
        routes.post(PATH + "/{task}/freeze", templates.form(this::freeze, this::show), Access.STAFF);
        routes.post(PATH + "/{task}/strike/{submission}", templates.form(this::strike, this::show), Access.STAFF);
    }

    private void first(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        ctx.redirect(path(
                assignment,
                features.leaderboards.tasks(assignment).stream().findFirst().orElseThrow(Errors::notFound)));
    }

    private void show(Context ctx) {
        Member reader = Gate.member(ctx);
        Assignment assignment = lookups.assignment(ctx);
        Task task = lookups.rankedTask(ctx, assignment);
        Leaderboard board = features.leaderboards.board(
                reader, assignment, task, Fields.page(ctx), ctx.queryParam("final") != null);
        Predicate<Leaderboard.Row> own = row -> !reader.isStaff() && row.submission() != null;
        List<Leaderboard.Row> rows = Stream.concat(board.rows().stream(), Stream.ofNullable(board.own()))
                .distinct()
                .toList();
        templates.render(
                ctx,
                "student/leaderboard",
                Map.of(
                        "heading", lookups.heading(ctx, assignment),
                        "tasks", features.leaderboards.tasks(assignment),
                        "path", path(assignment, task),
                        "board", board,
                        "rows", rows,
                        "paging",
                                Paging.of(
                                        Fields.page(ctx), Leaderboard.PAGE_SIZE, board.entrants(), ctx.queryParamMap()),
                        "released", assignment.terms().hasReleasedHidden(features.clock.instant()),
                        "struck", reader.isStaff() ? features.boardControls.struck(assignment, task) : List.of(),
                        "records",
                                board.records().stream()
                                        .map(row -> new Point(
                                                row.alias(),
                                                (double) requireNonNull(row.receivedAt())
                                                        .toEpochMilli(),
                                                board.total(row),
                                                own.test(row)))
                                        .toList(),
                        "tradeOffs",
                                rows.stream()
                                        .filter(row -> row.costRatio() != null)
                                        .map(row -> new Point(
                                                row.alias(),
                                                requireNonNull(row.costRatio()),
                                                (double) row.expansions(),
                                                own.test(row)))
                                        .toList()));
    }

    private Next freeze(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        Task task = lookups.rankedTask(ctx, assignment);
        features.boardControls.setFrozen(Gate.member(ctx), assignment, task, !Fields.flag(ctx, "undo"));
        return new Next(path(assignment, task), "");
    }

    private Next strike(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        Task task = lookups.rankedTask(ctx, assignment);
        Results.Detail submission = lookups.submission(ctx);
        if (submission.assignment().id() != assignment.id()) {
            throw Errors.notFound();
        }
        boolean struck = !Fields.flag(ctx, "undo");
        features.boardControls.setStruck(submission, task, struck);
        return new Next(
                path(assignment, task),
                "Submission " + submission.summary().id() + (struck ? " is struck." : " is restored."));
    }

    private static String path(Assignment assignment, Task task) {
        return Links.assignment(assignment) + "/leaderboards/" + task.id();
    }
}
