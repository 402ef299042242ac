package frontier.web.operations;

import frontier.app.Health;
import frontier.platform.backup.NightlyBackups;
import frontier.platform.database.DiskSpace;
import frontier.teaching.course.Course;
import frontier.teaching.grading.Backlog;
import frontier.teaching.grading.Workers;
import frontier.teaching.publishing.Drafts;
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
public record StatusPages(
        Drafts drafts,
        DiskSpace disk,
        Workers workers,
        Backlog backlog,
        NightlyBackups backups,
        Health health,
        PathResolver resolver,
        Templates templates) {
    private static final String PATH = PathResolver.COURSE_PATH + "/status";

    public void register(RoutesConfig routes) {
        routes.get("/healthz", this::health, Access.ANYONE);
        routes.head("/healthz", this::health, Access.ANYONE);
        routes.get(PATH, this::show, Access.STAFF);
        routes.post(PATH + "/retry", templates.form(this::retry, this::show), Access.STAFF);
    }

    private void health(Context ctx) {
        boolean able;
        try {
            able = health.whyNoGrading().isEmpty();
        } catch (DataAccessException noDatabase) {
            able = false;
        }
        ctx.status(able ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                .json(Map.of("status", able ? "ok" : "cannot grade"));
    }

    private void show(Context ctx) {
        Course course = AccessControl.member(ctx).course();
        List<Backlog.Fault> faults = backlog.faults(course);
        templates
                .page(ctx, "operations/status", resolver.courseHeading(ctx))
                .with("warnings", health.warnings(course))
                .with("counts", backlog.counts())
                .with("workers", workers.all())
                .with("faults", faults)
                .with("verifying", drafts.verifying(course))
                .with("anyParked", faults.stream().anyMatch(Backlog.Fault::parked))
                .with("backups", backups.state())
                .with("freeMegabytes", disk.freeBytes() >> 20)
                .render();
    }

    private Next retry(Context ctx) {
        int count = backlog.retryParked(AccessControl.member(ctx));
        return new Next(Links.course(AccessControl.member(ctx).course()) + "/status", "Queued again: " + count + ".");
    }
}
