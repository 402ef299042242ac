package frontier.web.course;

import frontier.common.Stamp;
import frontier.teaching.account.Account;
import frontier.teaching.course.Course;
import frontier.teaching.course.Courses;
import frontier.teaching.course.Enrolment;
import frontier.teaching.course.Member;
import frontier.teaching.course.Person;
import frontier.teaching.course.Role;
import frontier.teaching.course.roster.JoinCodes;
import frontier.teaching.course.roster.Memberships;
import frontier.teaching.course.roster.PasswordLinks;
import frontier.teaching.course.roster.RosterImports;
import frontier.teaching.gradebook.export.Csv;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.BrowserSession;
import frontier.web.http.Downloads;
import frontier.web.http.Fields;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import frontier.web.http.Templates.Next;
import frontier.web.view.Links;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.util.Comparator;
import java.util.List;

/** A course's roster, and the ways of adding to it. */
public record RosterPages(
        Courses courses,
        Memberships memberships,
        RosterImports rosterImports,
        PasswordLinks passwordLinks,
        JoinCodes joinCodes,
        PathResolver resolver,
        Templates templates) {
    private static final String PATH = PathResolver.COURSE_PATH + "/roster";
    private static final String PERSON = PATH + "/people/{account}";
    private static final int PAGE_SIZE = 100;

    public void register(RoutesConfig routes) {
        Handler person = ctx -> person(ctx, "");
        routes.get(PATH, this::show, Access.STAFF);
        routes.post(PATH, templates.form(this::add, this::show), Access.ADMINISTRATOR);
        new RosterImportPages(rosterImports, resolver, templates).register(routes, PATH, this::show);
        routes.post(PATH + "/join-code", templates.form(this::setJoinCode, this::show), Access.ADMINISTRATOR);
        routes.post(PATH + "/links", this::links, Access.ADMINISTRATOR);
        routes.get(PERSON, person, Access.ADMINISTRATOR);
        routes.post(PERSON + "/details", templates.form(this::describe, person), Access.ADMINISTRATOR);
        routes.post(PERSON + "/role", templates.form(this::setRole, person), Access.ADMINISTRATOR);
        routes.post(PERSON + "/drop", templates.form(this::drop, person), Access.ADMINISTRATOR);
        routes.post(PERSON + "/link", templates.orAgain(this::link, person), Access.ADMINISTRATOR);
    }

    private void show(Context ctx) {
        Course course = AccessControl.member(ctx).course();
        String search = Fields.query(ctx, "search");
        List<Enrolment> roster = courses.roster(course);
        List<Enrolment> found = roster.stream()
                .filter(person -> person.matches(search))
                .sorted(Comparator.comparing(Enrolment::dropped)
                        .thenComparing(Enrolment::role, Comparator.reverseOrder()))
                .toList();
        String joinCode = joinCodes.of(course).orElse("");
        long students = roster.stream().filter(Enrolment::isActiveStudent).count();
        long newcomers = roster.stream()
                .filter(person -> !person.dropped() && !person.hasPassword())
                .count();
        Templates.Page page = templates
                .page(ctx, "course/roster", resolver.courseHeading(ctx))
                .with("search", search)
                .withPageOf("people", found, PAGE_SIZE)
                .with("students", students)
                .with("newcomers", newcomers)
                .with("joinCode", joinCode)
                .with("joinCodeStamp", Stamp.of(joinCode))
                .with("origin", BrowserSession.origin(ctx))
                .with("roles", Role.values());
        if (ctx.method().equals(HandlerType.POST)) {
            memberships
                    .otherHolder(Fields.text(ctx, "login"), Fields.text(ctx, "name"))
                    .filter(holder ->
                            roster.stream().noneMatch(person -> person.account().id() == holder.id()))
                    .ifPresent(holder -> page.with("holder", holder));
        }
        page.render();
    }

    private Next add(Context ctx) {
        Member administrator = AccessControl.member(ctx);
        String login = Fields.text(ctx, "login");
        Account account = memberships.add(
                administrator, login, Fields.text(ctx, "name"), role(ctx), Fields.text(ctx, "confirmed"));
        return new Next(roster(ctx) + "/people/" + account.id(), account.login() + " is added.");
    }

    private Next setJoinCode(Context ctx) {
        joinCodes.set(AccessControl.member(ctx), !Fields.flag(ctx, "off"), Fields.stamp(ctx, "seen"));
        return new Next(roster(ctx), "");
    }

    private void links(Context ctx) {
        Csv csv = new Csv().row(List.of("login", "name", "email", "link"));
        for (PasswordLinks.Link link : passwordLinks.forNewcomers(AccessControl.member(ctx))) {
            Person person = link.person().person();
            String address = link.path().isEmpty()
                    ? "In another course too: ask the site's administrator"
                    : BrowserSession.origin(ctx) + link.path();
            csv.row(List.of(link.person().account().login(), person.name(), person.email(), address));
        }
        Downloads.send(
                Downloads.attachment(ctx, AccessControl.member(ctx).course().slug() + "-password-links.csv"),
                csv.bytes());
    }

    private void person(Context ctx, String link) {
        Enrolment who = resolver.person(ctx);
        templates
                .page(ctx, "course/person", resolver.courseHeading(ctx))
                .with("who", who)
                .with("detailsStamp", Stamp.of(who.person()))
                .with("roles", Role.values())
                .with("link", link)
                .render();
    }

    private Next describe(Context ctx) {
        Enrolment who = resolver.person(ctx);
        Person typed = who.person()
                .edited(
                        Fields.text(ctx, "first"),
                        Fields.text(ctx, "last"),
                        Fields.text(ctx, "email"),
                        Fields.text(ctx, "id"),
                        Fields.text(ctx, "section"));
        memberships.describe(AccessControl.member(ctx), who.account(), typed, Fields.stamp(ctx, "seenDetails"));
        return new Next(roster(ctx) + "/people/" + who.account().id(), "The details are saved.");
    }

    private Next setRole(Context ctx) {
        Enrolment person = resolver.person(ctx);
        memberships.setRole(AccessControl.member(ctx), person, role(ctx), Fields.stamp(ctx, "seen"));
        return new Next(
                roster(ctx),
                person.account().login() + " now has the role " + role(ctx).title() + ".");
    }

    private Next drop(Context ctx) {
        Enrolment person = resolver.person(ctx);
        memberships.drop(AccessControl.member(ctx), person, Fields.stamp(ctx, "seen"));
        return new Next(roster(ctx), person.account().login() + " is dropped. Their work is kept.");
    }

    private void link(Context ctx) {
        person(ctx, BrowserSession.origin(ctx) + passwordLinks.forOne(AccessControl.member(ctx), resolver.person(ctx)));
    }

    private static Role role(Context ctx) {
        return Fields.choice("The role", Fields.text(ctx, "role"), Role.class);
    }

    static String roster(Context ctx) {
        return Links.course(AccessControl.member(ctx).course()) + "/roster";
    }
}
