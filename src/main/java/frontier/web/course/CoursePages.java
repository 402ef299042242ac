package frontier.web.course;

import frontier.app.Features;
import frontier.app.Health;
import frontier.course.AuditLog;
import frontier.course.Course;
import frontier.course.Member;
import frontier.refusal.Stamp;
import frontier.web.http.Access;
import frontier.web.http.Fields;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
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
    private static final String PATH = Lookups.COURSE_PATH;
    private static final List<String> ZONES = ZoneId.getAvailableZoneIds().stream()
            .filter(zone -> zone.equals("UTC") || (zone.contains("/") && !zone.matches("(Etc|SystemV)/.*")))
            .sorted()
            .toList();

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public CoursePages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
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
        Member administrator = features.database.durably(transaction -> features.courses.create(
                transaction,
                Gate.account(ctx),
                Fields.text(ctx, "slug"),
                Fields.text(ctx, "title"),
                Fields.zone(ctx, "zone")));
        return new Next(Links.course(administrator.course()), "The course is made. Add its roster and an assignment.");
    }

    private void overview(Context ctx) {
        Member staff = Gate.member(ctx);
        templates.render(
                ctx,
                "course/overview",
                Map.of(
                        "heading",
                        lookups.courseHeading(ctx),
                        "assignments",
                        features.assignments.visibleTo(staff),
                        "warnings",
                        new Health(features).warnings(staff.course()),
                        "drafts",
                        features.drafts.unpublished(staff.course()),
                        "requests",
                        features.requests.open(staff).size()));
    }

    private void settings(Context ctx) {
        templates.render(
                ctx,
                "course/settings",
                Map.of(
                        "heading",
                        lookups.courseHeading(ctx),
                        "zones",
                        ZONES,
                        "stamp",
                        Stamp.of(Gate.member(ctx).course())));
    }

    private Next change(Context ctx) {
        features.courses.change(
                Gate.member(ctx), Fields.text(ctx, "title"), Fields.zone(ctx, "zone"), Fields.stamp(ctx, "seen"));
        return new Next(ctx.path(), "The settings are saved.");
    }

    private void requests(Context ctx) {
        templates.render(
                ctx,
                "course/requests",
                Map.of("heading", lookups.courseHeading(ctx), "requests", features.requests.open(Gate.member(ctx))));
    }

    private void audit(Context ctx) {
        Course course = Gate.member(ctx).course();
        String search = Fields.query(ctx, "search");
        int page = Fields.page(ctx);
        templates.render(
                ctx,
                "course/audit",
                Map.of(
                        "heading", lookups.courseHeading(ctx),
                        "search", search,
                        "entries", features.audit.entries(course, search, (page - 1) * AuditLog.PAGE_SIZE),
                        "paging",
                                Paging.of(
                                        page,
                                        AuditLog.PAGE_SIZE,
                                        features.audit.count(course, search),
                                        ctx.queryParamMap())));
    }
}
