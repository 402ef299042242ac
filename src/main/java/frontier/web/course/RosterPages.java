package frontier.web.course;

import frontier.account.Account;
import frontier.app.Features;
import frontier.course.Course;
import frontier.course.Enrolment;
import frontier.course.Role;
import frontier.export.Csv;
import frontier.refusal.Stamp;
import frontier.submission.Inbox;
import frontier.web.http.Access;
import frontier.web.http.BrowserSession;
import frontier.web.http.Downloads;
import frontier.web.http.Fields;
import frontier.web.http.Forms;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.Links;
import frontier.web.view.Paging;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A course's roster, and the ways of adding to it. */
public final class RosterPages {
    private static final String PATH = Lookups.COURSE_PATH + "/roster";
    private static final String PERSON = PATH + "/people/{account}";
    private static final int PAGE_SIZE = 100;

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public RosterPages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        Handler person = ctx -> person(ctx, "");
        routes.get(PATH, this::show, Access.STAFF);
        routes.post(PATH, templates.form(this::add, this::show), Access.ADMINISTRATOR);
        routes.post(PATH + "/preview", templates.orAgain(this::preview, this::show), Access.ADMINISTRATOR);
        routes.post(PATH + "/apply", templates.form(this::apply, this::show), Access.ADMINISTRATOR);
        routes.post(PATH + "/join-code", templates.form(this::setJoinCode, this::show), Access.ADMINISTRATOR);
        routes.post(PATH + "/links", this::links, Access.ADMINISTRATOR);
        routes.get(PERSON, person, Access.ADMINISTRATOR);
        routes.post(PERSON + "/role", templates.form(this::setRole, person), Access.ADMINISTRATOR);
        routes.post(PERSON + "/drop", templates.form(this::drop, person), Access.ADMINISTRATOR);
        routes.post(PERSON + "/link", templates.orAgain(this::link, person), Access.ADMINISTRATOR);
    }

    private void show(Context ctx) {
        Course course = Gate.member(ctx).course();
        String search = Fields.query(ctx, "search");
        List<Enrolment> roster = features.courses.roster(features.database.sql(), course);
        List<Enrolment> found = roster.stream()
                .filter(person -> person.matches(search))
                .sorted(Comparator.comparing(Enrolment::dropped)
                        .thenComparing(Enrolment::role, Comparator.reverseOrder()))
                .toList();
        String joinCode = features.joinCodes.of(course).orElse("");
        Map<String, Object> model = new HashMap<>(Map.of(
                "heading", lookups.courseHeading(ctx),
                "search", search,
                "people", Paging.slice(found, Fields.page(ctx), PAGE_SIZE),
                "paging", Paging.of(Fields.page(ctx), PAGE_SIZE, found.size(), ctx.queryParamMap()),
                "students", roster.stream().filter(Enrolment::isActiveStudent).count(),
                "newcomers",
                        roster.stream()
                                .filter(person -> !person.dropped() && !person.hasPassword())
                                .count(),
                "joinCode", joinCode,
                "joinCodeStamp", Stamp.of(joinCode),
                "origin", BrowserSession.origin(ctx),
                "roles", Role.values()));
        if (ctx.method().equals(HandlerType.POST)) {
            features.memberships
                    .otherHolder(features.database.sql(), Fields.text(ctx, "login"), Fields.text(ctx, "name"))
                    .filter(holder ->
                            roster.stream().noneMatch(person -> person.account().id() == holder.id()))
                    .ifPresent(holder -> model.put("holder", holder));
        }
        templates.render(ctx, "course/roster", model);
    }

    private Next add(Context ctx) {
        Account account = features.memberships.add(
                Gate.member(ctx),
                Fields.text(ctx, "login"),
                Fields.text(ctx, "name"),
                role(ctx),
                Fields.text(ctx, "confirmed"));
        return new Next(roster(ctx) + "/people/" + account.id(), account.login() + " is added.");
    }

    private void preview(Context ctx) {
        Inbox.Chosen file = Forms.file(ctx);
        templates.render(
                ctx,
                "course/roster-preview",
                Map.of(
                        "heading", lookups.courseHeading(ctx),
                        "preview", features.rosterImports.preview(Gate.member(ctx), file.plainName(), file.bytes())));
    }

    private Next apply(Context ctx) {
        String done =
                features.rosterImports.apply(Gate.member(ctx), Fields.text(ctx, "key"), !Fields.flag(ctx, "keep"));
        return new Next(roster(ctx), "The roster is imported: " + done + ".");
    }

    private Next setJoinCode(Context ctx) {
        features.joinCodes.set(Gate.member(ctx), !Fields.flag(ctx, "off"), Fields.stamp(ctx, "seen"));
        return new Next(roster(ctx), "");
    }

    private void links(Context ctx) {
        Csv csv = new Csv().row(List.of("login", "name", "email", "link"));
        features.passwordLinks
                .forNewcomers(Gate.member(ctx))
                .forEach(link -> csv.row(List.of(
                        link.person().account().login(),
                        link.person().person().name(),
                        link.person().person().email(),
                        link.path().isEmpty()
                                ? "In another course too: ask the site's administrator"
                                : BrowserSession.origin(ctx) + link.path())));
        Downloads.send(
                Downloads.attachment(ctx, Gate.member(ctx).course().slug() + "-password-links.csv"), csv.bytes());
    }

    private void person(Context ctx, String link) {
        templates.render(
                ctx,
                "course/person",
                Map.of(
                        "heading",
                        lookups.courseHeading(ctx),
                        "who",
                        lookups.person(ctx),
                        "roles",
                        Role.values(),
                        "link",
                        link));
    }

    private Next setRole(Context ctx) {
        Enrolment person = lookups.person(ctx);
        features.memberships.setRole(Gate.member(ctx), person, role(ctx), Fields.stamp(ctx, "seen"));
        return new Next(
                roster(ctx),
                person.account().login() + " now has the role " + role(ctx).title() + ".");
    }

    private Next drop(Context ctx) {
        Enrolment person = lookups.person(ctx);
        features.memberships.drop(Gate.member(ctx), person, Fields.stamp(ctx, "seen"));
        return new Next(roster(ctx), person.account().login() + " is dropped. Their work is kept.");
    }

    private void link(Context ctx) {
        person(ctx, BrowserSession.origin(ctx) + features.passwordLinks.forOne(Gate.member(ctx), lookups.person(ctx)));
    }

    private static Role role(Context ctx) {
        return Fields.choice("The role", Fields.text(ctx, "role"), Role.class);
    }

    private static String roster(Context ctx) {
        return Links.course(Gate.member(ctx).course()) + "/roster";
    }
}
