package frontier.web.trace;

import frontier.catalog.tasks.trace.HandRuling;
import frontier.catalog.tasks.trace.HandStep;
import frontier.catalog.tasks.trace.Worksheet;
import frontier.common.RefusedException;
import frontier.common.Stamp;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Enrolment;
import frontier.teaching.publishing.Version;
import frontier.teaching.submission.Quota;
import frontier.teaching.trace.TraceReceiver;
import frontier.teaching.trace.Worksheets;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.Errors;
import frontier.web.http.Fields;
import frontier.web.http.PathResolver;
import frontier.web.http.RateLimit;
import frontier.web.http.RequestBodies;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.Links;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Working a search by hand, a step to a form: on the graph that counts, or on a practice graph. */
public final class TracePages {
    private static final String TRACE = "/traces/{task}";
    private static final String PRACTICE = TRACE + "/practice/{n}";

    private final Clock clock;
    private final Worksheets worksheets;
    private final TraceReceiver receiver;
    private final Quota quota;
    private final PathResolver resolver;
    private final Templates templates;
    private final RateLimit posts = new RateLimit(120, Duration.ofMinutes(1), "You have saved too many steps at once.");

    public TracePages(
            Clock clock,
            Worksheets worksheets,
            TraceReceiver receiver,
            Quota quota,
            PathResolver resolver,
            Templates templates) {
        this.clock = clock;
        this.worksheets = worksheets;
        this.receiver = receiver;
        this.quota = quota;
        this.resolver = resolver;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        register(routes, PathResolver.ASSIGNMENT_PATH + TRACE, Access.STUDENT);
        register(routes, PathResolver.ASSIGNMENT_PATH + PRACTICE, Access.MEMBER);
        register(routes, PathResolver.ASSIGNMENT_PATH + "/versions/{version}" + PRACTICE, Access.STAFF);
        routes.get(PathResolver.ASSIGNMENT_PATH + "/gradebook/{account}" + TRACE, this::showToStaff, Access.STAFF);
    }

    /** The form is sent to its page's own address, which is where signing in again leads back to. */
    private void register(RoutesConfig routes, String path, Access access) {
        routes.get(path, this::show, access);
        routes.post(path, templates.form(this::post, this::show), access);
    }

    /** The asker's own sheet that the path names. */
    private Worksheets.Saved open(Context ctx) {
        int number = Worksheets.COUNTED;
        if (ctx.pathParamMap().containsKey("n")) {
            long asked = PathResolver.number(ctx, "n");
            if (asked < 1 || asked > Worksheets.PRACTICE_GRAPHS) {
                throw Errors.notFound();
            }
            number = (int) asked;
        }
        long account = AccessControl.account(ctx).id();
        String task = ctx.pathParam("task");
        Worksheets.Key key;
        if (ctx.pathParamMap().containsKey("version")) {
            Version version =
                    Optional.of(resolver.version(ctx)).filter(Version::isSound).orElseThrow(Errors::notFound);
            key = new Worksheets.Key(version.assignmentId(), version.id(), account, task, number);
        } else {
            Assignment assignment = resolver.assignment(ctx);
            key = new Worksheets.Key(assignment.id(), assignment.versionId(), account, task, number);
        }
        return worksheets.open(key).orElseThrow(Errors::notFound);
    }

    private void show(Context ctx) {
        Worksheets.Saved saved = open(ctx);
        Worksheet sheet = saved.sheet();
        Worksheets.Key key = saved.key();
        boolean counted = key.number() == Worksheets.COUNTED;
        Optional<HandRuling> ruling = counted ? Optional.empty() : Optional.of(sheet.judge());
        int next = ruling.map(HandRuling::right).orElse(sheet.steps().size());
        // A refused form is shown again for its own step.
        int asked = NumberUtils.toInt(StringUtils.firstNonEmpty(Fields.text(ctx, "step"), Fields.query(ctx, "step")));
        int place = asked >= 1 && asked <= lastOpenStep(sheet) ? asked - 1 : next;
        Templates.Page page = templates
                .page(ctx, "trace/work", resolver.heading(ctx))
                .with("key", key)
                .with("counted", counted)
                .with("here", ctx.path())
                .with(
                        "practicePath",
                        StringUtils.substringBeforeLast(ctx.path(), "/traces/") + "/traces/" + key.task()
                                + "/practice/")
                .with("practiceGraphs", Worksheets.PRACTICE_GRAPHS)
                .with("stamp", saved.stamp())
                .with("sheet", SheetView.at(sheet, ruling, place))
                .with("form", place < lastOpenStep(sheet) ? StepForm.of(sheet, place) : null);
        if (counted) {
            Assignment own = resolver.assignment(ctx);
            page.with("assignment", own)
                    .with("closed", own.terms().hasClosed(clock.instant()))
                    .with("daysLate", own.daysLate(clock.instant()))
                    .with("standing", receiver.standing(own, saved))
                    .with("left", quota.left(own, key.accountId(), key.task()).orElse(null));
        }
        page.render();
    }

    /** The number of the last step that can be given or changed. None follows the goal. */
    private static int lastOpenStep(Worksheet sheet) {
        return sheet.steps().size() + (sheet.takesGoal() ? 0 : 1);
    }

    private Next post(Context ctx) {
        Worksheets.Saved saved = open(ctx);
        posts.take(saved.key().accountId());
        String seen = Fields.text(ctx, "seen");
        String action = Fields.text(ctx, "action");
        boolean handsIn = action.equals("hand-in") && saved.key().number() == Worksheets.COUNTED;
        Optional<HandStep> step = action.equals("remove") ? Optional.empty() : StepForm.read(ctx, saved.sheet());
        if (step.isPresent()) {
            saved = worksheets.save(saved, with(saved, ctx, step.get()), seen);
        } else if (action.equals("remove")) {
            saved = worksheets.save(saved, saved.sheet().steps().subList(0, place(ctx, saved)), seen);
        } else if (handsIn) {
            Stamp.require(seen, saved.stamp(), "this trace");
        } else {
            throw StepForm.noState();
        }
        if (!handsIn) {
            return new Next(ctx.path(), "");
        }
        long id = receiver.receive(
                AccessControl.member(ctx), resolver.assignment(ctx), saved, RequestBodies.arrived(ctx));
        return new Next(Links.submission(id), "Your trace is handed in.");
    }

    /** Of the step that the form is for, from 0. */
    private static int place(Context ctx, Worksheets.Saved saved) {
        int place = NumberUtils.toInt(Fields.text(ctx, "step")) - 1;
        if (place < 0 || place >= lastOpenStep(saved.sheet())) {
            Stamp.require(Fields.text(ctx, "seen"), saved.stamp(), "this trace");
            throw RefusedException.invalid("This trace has no such step.");
        }
        return place;
    }

    /** The saved steps, with one added or replaced. */
    private static List<HandStep> with(Worksheets.Saved saved, Context ctx, HandStep step) {
        int place = place(ctx, saved);
        List<HandStep> steps = new ArrayList<>(saved.sheet().steps());
        if (place < steps.size() - 1
                && step.state().equals(saved.sheet().graph().goal().name())) {
            throw RefusedException.invalid(
                    "Taking the goal ends the search, so remove the steps after this one first.");
        }
        if (place < steps.size()) {
            steps.remove(place);
        }
        steps.add(place, step);
        return steps;
    }

    private void showToStaff(Context ctx) {
        Assignment assignment = resolver.assignment(ctx);
        Enrolment student = resolver.person(ctx);
        Worksheets.Key key = new Worksheets.Key(
                assignment.id(),
                assignment.versionId(),
                student.account().id(),
                ctx.pathParam("task"),
                Worksheets.COUNTED);
        Worksheet sheet = worksheets.open(key).orElseThrow(Errors::notFound).sheet();
        templates
                .page(ctx, "trace/saved", resolver.heading(ctx, assignment))
                .with("student", student)
                .with("key", key)
                .with("sheet", SheetView.of(sheet, Optional.of(sheet.judge())))
                .render();
    }
}
