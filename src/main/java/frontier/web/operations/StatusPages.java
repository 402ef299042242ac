package frontier.web.operations;

import frontier.app.Features;
import frontier.app.Health;
import frontier.course.Course;
import frontier.grading.Backlog;
import frontier.web.http.Access;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.Links;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import org.jooq.exception.DataAccessException;

/** The state of the judge, for a course's staff and for a load balancer. */
public final class StatusPages {
    private static final String PATH = Lookups.COURSE_PATH + "/status";

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public StatusPages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get("/healthz", this::health, Access.ANYONE);
        routes.head("/healthz", this::health, Access.ANYONE);
        routes.get(PATH, this::show, Access.STAFF);
        routes.post(PATH + "/retry", templates.form(this::retry, this::show), Access.STAFF);
    }

    private void health(Context ctx) {
        boolean able;
        try {
            able = new Health(features).whyNoGrading().isEmpty();
        } catch (DataAccessException noDatabase) {
            able = false;
        }
        ctx.status(able ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                .json(Map.of("status", able ? "ok" : "cannot grade"));
    }

    private void show(Context ctx) {
        Course course = Gate.member(ctx).course();
        List<Backlog.Fault> faults = features.backlog.faults(course);
        templates.render(
                ctx,
                "course/status",
                Map.of(
                        "heading",
                        lookups.courseHeading(ctx),
                        "warnings",
                        new Health(features).warnings(course),
                        "counts",
                        features.backlog.counts(),
                        "workers",
                        features.workers.all(),
                        "faults",
                        faults,
                        "verifying",
                        features.drafts.verifying(course),
                        "anyParked",
                        faults.stream().anyMatch(Backlog.Fault::parked),
                        "backups",
                        features.backups.state(),
                        "freeMegabytes",
                        features.disk.freeBytes() >> 20));
    }

    private Next retry(Context ctx) {
        int count = features.backlog.retryParked(Gate.member(ctx));
        return new Next(Links.course(Gate.member(ctx).course()) + "/status", "Queued again: " + count + ".");
    }
}
