package frontier.web.student;

import static java.util.Objects.requireNonNull;

import frontier.engine.problemset.Task;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Member;
import frontier.teaching.leaderboard.BoardControls;
import frontier.teaching.leaderboard.Leaderboard;
import frontier.teaching.leaderboard.Leaderboards;
import frontier.teaching.submission.Results;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.Errors;
import frontier.web.http.Fields;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.Links;
import frontier.web.view.Paging;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Leaderboards, and staff's controls on them. */
public record BoardPages(
        Clock clock,
        BoardControls boardControls,
        Leaderboards leaderboards,
        PathResolver resolver,
        Templates templates) {
    private static final String PATH = PathResolver.ASSIGNMENT_PATH + "/leaderboards";

    /** A point of a chart. */
    public record Point(String label, double x, double y, boolean own) {}

    public void register(RoutesConfig routes) {
        routes.get(PATH, this::first, Access.MEMBER);
        routes.get(PATH + "/{task}", this::show, Access.MEMBER);
        routes.post(PATH + "/{task}/freeze", templates.form(this::freeze, this::show), Access.STAFF);
        routes.post(PATH + "/{task}/strike/{submission}", templates.form(this::strike, this::show), Access.STAFF);
    }

    private void first(Context ctx) {
        Assignment assignment = resolver.assignment(ctx);
        ctx.redirect(path(
                assignment, leaderboards.tasks(assignment).stream().findFirst().orElseThrow(Errors::notFound)));
    }

    private void show(Context ctx) {
        Member reader = AccessControl.member(ctx);
        Assignment assignment = resolver.assignment(ctx);
        Task task = resolver.rankedTask(ctx, assignment);
        Leaderboard board =
                leaderboards.board(reader, assignment, task, Fields.page(ctx), ctx.queryParam("final") != null);
        Predicate<Leaderboard.Row> own = row -> !reader.isStaff() && row.submission() != null;
        List<Leaderboard.Row> rows = Stream.concat(board.rows().stream(), Stream.ofNullable(board.own()))
                .distinct()
                .toList();
        List<Point> records = new ArrayList<>();
        for (Leaderboard.Row row : board.records()) {
            double time = (double) requireNonNull(row.receivedAt()).toEpochMilli();
            records.add(new Point(row.alias(), time, board.total(row), own.test(row)));
        }
        List<Point> tradeOffs = rows.stream()
                .filter(row -> row.costRatio() != null && !board.byRatio())
                .map(row -> new Point(
                        row.alias(), requireNonNull(row.costRatio()), (double) row.expansions(), own.test(row)))
                .toList();
        templates
                .page(ctx, "student/leaderboard", resolver.heading(ctx, assignment))
                .with("tasks", leaderboards.tasks(assignment))
                .with("path", path(assignment, task))
                .with("board", board)
                .with("rows", rows)
                .with(
                        "paging",
                        Paging.of(Fields.page(ctx), Leaderboard.PAGE_SIZE, board.entrants(), ctx.queryParamMap()))
                .with("released", assignment.terms().hasReleasedHidden(clock.instant()))
                .with("struck", reader.isStaff() ? boardControls.struck(assignment, task) : List.of())
                .with("records", records)
                .with("tradeOffs", tradeOffs)
                .render();
    }

    private Next freeze(Context ctx) {
        Assignment assignment = resolver.assignment(ctx);
        Task task = resolver.rankedTask(ctx, assignment);
        boardControls.setFrozen(AccessControl.member(ctx), assignment, task, !Fields.flag(ctx, "undo"));
        return new Next(path(assignment, task), "");
    }

    private Next strike(Context ctx) {
        Assignment assignment = resolver.assignment(ctx);
        Task task = resolver.rankedTask(ctx, assignment);
        Results.Detail submission = resolver.submission(ctx);
        if (submission.assignment().id() != assignment.id()) {
            throw Errors.notFound();
        }
        boolean struck = !Fields.flag(ctx, "undo");
        boardControls.setStruck(submission, task, struck);
        return new Next(
                path(assignment, task),
                "Submission " + submission.summary().id() + (struck ? " is struck." : " is restored."));
    }

    private static String path(Assignment assignment, Task task) {
        return Links.assignment(assignment) + "/leaderboards/" + task.id();
    }
}
