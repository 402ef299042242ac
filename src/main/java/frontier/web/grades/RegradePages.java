package frontier.web.grades;

import frontier.account.Account;
import frontier.app.Features;
import frontier.assignment.Assignment;
import frontier.course.Member;
import frontier.files.BadFileException;
import frontier.problemset.Verdict;
import frontier.refusal.RefusedException;
import frontier.refusal.Typed;
import frontier.regrade.Effects;
import frontier.regrade.Regrade;
import frontier.regrade.Regrades;
import frontier.regrade.Scope;
import frontier.web.http.Access;
import frontier.web.http.Fields;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.Paging;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** Starting a regrade, watching it, and deciding on it. */
public final class RegradePages {
    private static final String LIST = Lookups.ASSIGNMENT_PATH + "/regrades";
    private static final int PAGE_SIZE = 500;
    private static final String ONE = "/regrades/{regrade}";

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public RegradePages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    /** What can be done to a regrade, by the last word of its address. */
    public static Map<String, BiConsumer<Member, Long>> steps(Regrades regrades) {
        return Map.of("apply", regrades::apply, "cancel", regrades::cancel, "undo", regrades::undo);
    }

    public void register(RoutesConfig routes) {
        routes.get(LIST, this::list, Access.STAFF);
        routes.post(LIST, templates.form(this::start, this::list), Access.STAFF);
        routes.get(ONE, this::show, Access.STAFF);
        steps(features.regrades)
                .forEach((name, step) -> routes.post(
                        ONE + "/" + name,
                        templates.form(
                                ctx -> {
                                    long id = Lookups.number(ctx, "regrade");
                                    step.accept(Gate.member(ctx), id);
                                    return new Next("/regrades/" + id, "");
                                },
                                this::show),
                        Access.STAFF));
    }

    private void list(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        templates.render(
                ctx,
                "grades/regrades",
                Map.of(
                        "heading", lookups.heading(ctx, assignment),
                        "regrades", features.regrades.all(assignment),
                        "tasks", features.versions.set(assignment.versionId()).codeTasks(),
                        "verdicts", Verdict.values(),
                        "student", Fields.query(ctx, "student"),
                        "submission", Fields.query(ctx, "submission")));
    }

    private Next start(Context ctx) {
        Regrades.Started started = start(features, lookups.assignment(ctx), ctx);
        Regrade regrade = features.regrades.get(started.id());
        Account starter = regrade.startedBy();
        if (!started.isNew()
                && (regrade.changesVersion()
                        || starter == null
                        || starter.id() != Gate.account(ctx).id())) {
            throw RefusedException.conflict("Regrade " + regrade.id() + " is open"
                    + (starter == null ? "" : ", begun by " + starter.displayName())
                    + (regrade.changesVersion() ? " to change the problem set" : "")
                    + ". Yours can start once that one is applied or cancelled.");
        }
        return new Next(
                "/regrades/" + started.id(),
                started.isNew() ? "" : "This regrade was open already. Apply or cancel it before you start another.");
    }

    /** Starts the regrade that a form describes. */
    public static Regrades.Started start(Features features, Assignment assignment, Context ctx) {
        Function<String, Optional<String>> given = name -> Optional.of(
                        Typed.clean(StringUtils.defaultIfEmpty(Fields.text(ctx, name), Fields.query(ctx, name))))
                .filter(text -> !text.isEmpty());
        Scope scope = new Scope(
                given.apply("submission")
                        .map(id -> (long) Fields.whole("The submission", id, 1, 999_999_999))
                        .orElse(null),
                given.apply("student")
                        .map(login -> features.accounts
                                .find(features.database.sql(), login)
                                .filter(account -> features.courses
                                        .enrolment(features.database.sql(), assignment.course(), account.id())
                                        .isPresent())
                                .orElseThrow(() -> RefusedException.invalid(
                                        "No one in this course has the login " + BadFileException.quote(login) + ".")))
                        .orElse(null),
                given.apply("task").orElse(null),
                given.apply("verdict")
                        .map(name -> Fields.choice("The verdict", name, Verdict.class))
                        .orElse(null));
        return features.regrades.start(Gate.member(ctx), assignment, scope, Fields.text(ctx, "reason"));
    }

    private void show(Context ctx) {
        Regrade regrade = features.regrades.get(Lookups.number(ctx, "regrade"));
        Map<String, Object> model = new HashMap<>(Map.of(
                "heading",
                lookups.heading(ctx, features.assignments.get(regrade.assignmentId())),
                "regrade",
                regrade,
                "maySwitch",
                regrade.mayBeSwitchedBy(Gate.member(ctx)),
                "confirm",
                Fields.query(ctx, "confirm"),
                "from",
                features.versions.ordinal(regrade.fromVersion()),
                "to",
                features.versions.ordinal(regrade.toVersion())));
        if (regrade.state() != Regrade.State.RUNNING && regrade.state() != Regrade.State.CANCELLED) {
            Effects effects = features.regrades.effects(regrade);
            model.put("effects", effects);
            model.put("changes", Paging.slice(effects.changes(), Fields.page(ctx), PAGE_SIZE));
            model.put(
                    "paging",
                    Paging.of(Fields.page(ctx), PAGE_SIZE, effects.changes().size(), Map.of()));
            model.put("matrix", VerdictMatrix.of(effects.verdicts()));
        }
        templates.render(ctx, "grades/regrade", model);
    }
}
