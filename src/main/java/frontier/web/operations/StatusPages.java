package frontier.web.operations;

import frontier.app.Health;
import frontier.app.Services;
import frontier.teaching.course.Course;
import frontier.teaching.grading.Backlog;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.PathResolver;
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
    private static final String PATH = PathResolver.COURSE_PATH + "/status";

    private final Services services;
    private final PathResolver resolver;
    private final Templates templates;

    public StatusPages(Services services, PathResolver resolver, Templates templates) {
        this.services = services;
        this.resolver = resolver;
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
            able = new Health(services).whyNoGrading().isEmpty();
        } catch (DataAccessException noDatabase) {
            able = false;
        }
        ctx.status(able ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                .json(Map.of("status", able ? "ok" : "cannot grade"));
    }

    private void show(Context ctx) {
        Course course = AccessControl.member(ctx).course();
        List<Backlog.Fault> faults = services.backlog.faults(course);
        templates.render(
                ctx,
                "operations/status",
                Map.of(
                        "heading",
                        resolver.courseHeading(ctx),
                        "warnings",
                        new Health(services).warnings(course),
                        "counts",
                        services.backlog.counts(),
                        "workers",
                        services.workers.all(),
                        "faults",
                        faults,
                        "verifying",
                        services.drafts.verifying(course),
                        "anyParked",
                        faults.stream().anyMatch(Backlog.Fault::parked),
                        "backups",
                        services.backups.state(),
                        "freeMegabytes",
                        services.disk.freeBytes() >> 20));
    }

    private Next retry(Context ctx) {
        int count = services.backlog.retryParked(AccessControl.member(ctx));
        return new Next(Links.course(AccessControl.member(ctx).course()) + "/status", "Queued again: " + count + ".");
    }
}
