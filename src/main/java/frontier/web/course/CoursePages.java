package frontier.web.course;

import frontier.app.Health;
import frontier.app.Services;
import frontier.common.Stamp;
import frontier.teaching.course.AuditLog;
import frontier.teaching.course.Course;
import frontier.teaching.course.Member;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.Fields;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.Links;
import frontier.web.view.Paging;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;

/** Making a course, its overview and settings, its open requests and its audit log. */
public final class CoursePages {
    private static final String PATH = PathResolver.COURSE_PATH;
    private static final List<String> ZONES = ZoneId.getAvailableZoneIds().stream()
            .filter(zone -> zone.equals("UTC") || (zone.contains("/") && !zone.matches("(Etc|SystemV)/.*")))
            .sorted()
            .toList();

    private final Services services;
    private final PathResolver resolver;
    private final Templates templates;

    public CoursePages(Services services, PathResolver resolver, Templates templates) {
        this.services = services;
        this.resolver = resolver;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get("/new-course", this::newCourse, Access.SITE_ADMINISTRATOR);
        routes.post("/new-course", templates.form(this::create, this::newCourse), Access.SITE_ADMINISTRATOR);
        routes.get(PATH, this::overview, Access.STAFF);
        routes.get(PATH + "/settings", this::settings, Access.ADMINISTRATOR);
        routes.post(PATH + "/settings", templates.form(this::change, this::settings), Access.ADMINISTRATOR);
        routes.get(PATH + "/requests", this::requests, Access.STAFF);
        routes.get(PATH + "/audit", this::audit, Access.STAFF);
    }

    private void newCourse(Context ctx) {
        templates.render(ctx, "course/new", Map.of("zones", ZONES));
    }

    private Next create(Context ctx) {
        Member administrator = services.database.durably(transaction -> services.courses.create(
                transaction,
                AccessControl.account(ctx),
                Fields.text(ctx, "slug"),
                Fields.text(ctx, "title"),
                Fields.zone(ctx, "zone")));
        return new Next(Links.course(administrator.course()), "The course is made. Add its roster and an assignment.");
    }

    private void overview(Context ctx) {
        Member staff = AccessControl.member(ctx);
        templates.render(
                ctx,
                "course/overview",
                Map.of(
                        "heading",
                        resolver.courseHeading(ctx),
                        "assignments",
                        services.assignments.visibleTo(staff),
                        "warnings",
                        new Health(services).warnings(staff.course()),
                        "drafts",
                        services.drafts.unpublished(staff.course()),
                        "requests",
                        services.requests.open(staff).size()));
    }

    private void settings(Context ctx) {
        templates.render(
                ctx,
                "course/settings",
                Map.of(
                        "heading",
                        resolver.courseHeading(ctx),
                        "zones",
                        ZONES,
                        "stamp",
                        Stamp.of(AccessControl.member(ctx).course())));
    }

    private Next change(Context ctx) {
        services.courses.change(
                AccessControl.member(ctx),
                Fields.text(ctx, "title"),
                Fields.zone(ctx, "zone"),
                Fields.stamp(ctx, "seen"));
        return new Next(ctx.path(), "The settings are saved.");
    }

    private void requests(Context ctx) {
        templates.render(
                ctx,
                "course/requests",
                Map.of(
                        "heading",
                        resolver.courseHeading(ctx),
                        "requests",
                        services.requests.open(AccessControl.member(ctx))));
    }

    private void audit(Context ctx) {
        Course course = AccessControl.member(ctx).course();
        String search = Fields.query(ctx, "search");
        int page = Fields.page(ctx);
        templates.render(
                ctx,
                "course/audit",
                Map.of(
                        "heading", resolver.courseHeading(ctx),
                        "search", search,
                        "entries", services.audit.entries(course, search, (page - 1) * AuditLog.PAGE_SIZE),
                        "paging",
                                Paging.of(
                                        page,
                                        AuditLog.PAGE_SIZE,
                                        services.audit.count(course, search),
                                        ctx.queryParamMap())));
    }
}
