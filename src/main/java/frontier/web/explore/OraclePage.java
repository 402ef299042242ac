package frontier.web.explore;

import frontier.assignment.Assignment;
import frontier.assignment.SetVersions;
import frontier.domain.Definition;
import frontier.domain.PuzzleDefinition;
import frontier.domain.PuzzleEstimate;
import frontier.files.BadFileException;
import frontier.oracle.Oracle;
import frontier.oracle.Question;
import frontier.oracle.Reply;
import frontier.problemset.Boards;
import frontier.problemset.ProblemSet;
import frontier.refusal.RefusedException;
import frontier.web.http.Access;
import frontier.web.http.Errors;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.http.RateLimit;
import frontier.web.http.Templates;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The oracle of an assignment: its visible instances, and any board. */
final class OraclePage {
    /** What is asked for in place of an instance's key. Those all have a slash. */
    private static final String OWN_BOARD = "board";

    private static final int MOST_LISTED = 2000;

    private static final Definition FIRST_BOARD = new PuzzleDefinition(
            Boards.read("", "4 1 3 / 7 2 6 / _ 5 8", 0),
            Boards.read("", "1 2 3 / 4 5 6 / 7 8 _", 0),
            PuzzleEstimate.ZERO);

    private final SetVersions versions;
    private final Lookups lookups;
    private final Templates templates;
    private final Oracle oracle = new Oracle();
    private final RateLimit questions =
            new RateLimit(60, Duration.ofMinutes(2), "You have asked the oracle many questions.");

    OraclePage(SetVersions versions, Lookups lookups, Templates templates) {
        this.versions = versions;
        this.lookups = lookups;
        this.templates = templates;
    }

    void register(RoutesConfig routes) {
        routes.get(Lookups.ASSIGNMENT_PATH + "/oracle", this::show, Access.MEMBER);
    }

    private void show(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        ProblemSet set = versions.set(assignment.versionId());
        List<List<Exhibit>> tasks = set.codeTasks().stream()
                .map(Exhibit::allOf)
                .filter(exhibits -> !exhibits.isEmpty())
                .toList();
        String key = Objects.requireNonNullElse(
                ctx.queryParam("instance"),
                tasks.isEmpty() ? OWN_BOARD : tasks.get(0).get(0).key());
        Definition definition = key.equals(OWN_BOARD)
                ? FIRST_BOARD
                : Exhibit.find(set, key)
                        .orElseThrow(Errors::notFound)
                        .instance()
                        .definition();
        Map<String, Object> model =
                new HashMap<>(Map.of("heading", lookups.heading(ctx, assignment), "tasks", listed(tasks, key)));
        Question question = new Question(ctx.queryParam("state"), ctx.queryParam("goal"));
        try {
            questions.take(Gate.account(ctx).id());
            Reply reply = oracle.ask(definition, question);
            question = reply.asked();
            model.put("reply", reply);
            model.put("picture", Map.of("world", reply.world(), "path", reply.path()));
        } catch (BadFileException e) {
            // A slip in a question is an ordinary answer of this page, which keeps what was typed.
            model.put("refusal", String.valueOf(e.getMessage()));
        } catch (RefusedException e) {
            ctx.status(HttpStatus.TOO_MANY_REQUESTS)
                    .header("Retry-After", Long.toString(e.retryAfter().toSeconds() + 1));
            model.put("refusal", String.valueOf(e.getMessage()));
        }
        model.put("form", OracleForm.of(key, definition, question));
        templates.render(ctx, "explore/oracle", model);
    }

    /** A task with too many instances for the menu lists those around the one that is open, or else its first. */
    private static List<List<Exhibit>> listed(List<List<Exhibit>> tasks, String key) {
        int each = Math.max(1, MOST_LISTED / Math.max(1, tasks.size()));
        return tasks.stream()
                .map(exhibits -> {
                    int open = exhibits.stream().map(Exhibit::key).toList().indexOf(key);
                    int from = Math.max(0, Math.min(open - each / 2, exhibits.size() - each));
                    return exhibits.subList(from, Math.min(exhibits.size(), from + each));
                })
                .toList();
    }
}
