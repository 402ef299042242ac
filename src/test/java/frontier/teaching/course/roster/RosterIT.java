package frontier.teaching.course.roster;

import static frontier.platform.database.schema.Tables.MEMBERSHIP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import frontier.teaching.account.Secrets;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Enrolment;
import frontier.teaching.course.Member;
import frontier.teaching.course.Person;
import frontier.teaching.course.Role;
import frontier.testing.Contest;
import frontier.testing.Http;
import frontier.testing.OnSite;
import frontier.testing.Site;
import frontier.web.view.Links;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Getting into a course, and who may let someone in. Each test has a course of its own, beside the site's. */
public class RosterIT extends OnSite {
    private Member head;
    private String roster;

    @BeforeEach
    void makeACourse() {
        String name = "c" + Secrets.password();
        head = site.services.database.durably(sql -> site.services.courses.create(
                sql, site.services.accounts.create(sql, name, "The Head"), name, "Another", ZoneOffset.UTC));
        roster = Links.course(head.course()) + "/roster";
    }

    private Http head() {
        return site.browser(head.account().login());
    }

    private RosterImports.Preview preview(String csv) {
        return site.services.rosterImports.preview(head, "r.csv", csv.getBytes(UTF_8));
    }

    private Enrolment enrolment(String login) {
        return site.services
                .courses
                .enrolment(site.sql, head.course(), site.account(login).id())
                .orElseThrow();
    }

    private String person(String login) {
        return roster + "/people/" + site.account(login).id();
    }

    @Test
    void aSecondImportAddsChangesAndDropsAndNeverTouchesStaff() {
        site.services.rosterImports.apply(
                head,
                preview("login,name,id\nivy,Ivy Ng,01\njon,Jon Poe,02\nkim,Kim Roe,03")
                        .key(),
                true,
                RosterPlan.Pair::likely);
        RosterImports.Preview second =
                preview("name,id number,email\nIvy Ng,01,ivy@example.org\nLou Sun,04,lou@example.org\n");

        assertThat(second.plan().added()).extracting(RosterPlan.Added::login).containsExactly("lou@example.org");
        assertThat(second.plan().changed())
                .extracting(RosterPlan.Changed::what)
                .containsExactly("email ivy@example.org");
        assertThat(second.plan().dropped())
                .extracting(one -> one.account().login())
                .containsExactly("jon", "kim");
        assertThat(enrolment("jon").dropped()).as("a preview changes nothing").isFalse();

        site.services.rosterImports.apply(head, second.key(), true, RosterPlan.Pair::likely);
        assertThat(enrolment("jon").dropped()).isTrue();
        RosterImports.Preview third = preview("login\njon\n" + head.account().login());
        assertThat(third.plan().changed()).extracting(RosterPlan.Changed::what).containsExactly("comes back");
        site.services.rosterImports.apply(head, third.key(), false, RosterPlan.Pair::likely);
        assertThat(Stream.of("jon", "ivy").map(this::enrolment)).allMatch(Enrolment::isActiveStudent);
        assertThat(enrolment("jon").person().studentId()).isEqualTo("02");
        assertThat(enrolment(head.account().login()).role()).isEqualTo(Role.ADMINISTRATOR);
    }

    @Test
    void aPreviewThatIsOutOfDateIsNotApplied() {
        String key = preview("login\nmax").key();
        site.services.memberships.add(head, "ned", "Ned", Role.STUDENT);

        assertThat(head().submit(roster + "/apply", "key", key).body()).contains("changed since that preview");
        assertThat(enrolment("ned").dropped()).isFalse();
    }

    @Test
    void aPasswordLinkWorksOnceAndExpires() {
        site.services.memberships.add(head, "oli", "Oli", Role.STUDENT);
        Http intruder = site.browser("oli");
        Supplier<String> link = () -> "/password/"
                + StringUtils.substringBetween(
                        head().submit(person("oli") + "/link").body(), "/password/", "<");
        String path = link.get();

        assertThat(site.visitor()
                        .submit(path, "password", "short", "again", "short")
                        .body())
                .contains("10 to 1000 characters");
        assertThat(site.visitor()
                        .submit(path, "password", Site.PASSWORD, "again", Site.PASSWORD)
                        .statusCode())
                .isEqualTo(303);
        assertThat(site.visitor().signIn("oli", Site.PASSWORD).statusCode()).isEqualTo(303);
        assertThat(intruder.get("/").statusCode()).isEqualTo(303);
        assertThat(site.visitor().get(path).body()).contains("has been used");

        String unused = link.get();
        site.clock.set(Instant.now().plus(Duration.ofDays(15)));
        assertThat(site.visitor().get(unused).statusCode()).isEqualTo(403);
    }

    @Test
    void anAdministratorGetsNoLinkForSomeoneWithAccessElsewhere() {
        for (String login : List.of("ta", "admin")) {
            site.services.memberships.add(head, login, "Anyone", Role.STUDENT, login);
            assertThat(head().submit(person(login) + "/link").body())
                    .contains("beyond your courses")
                    .doesNotContain("/password/");
        }
        assertThat(head().submit(roster + "/links").body().lines().filter(line -> line.contains("/password/")))
                .singleElement()
                .asString()
                .startsWith(head.account().login());
    }

    @Test
    void aJoinCodeEnrolsNewAndOldAccountsButNotTheDropped() {
        assertThat(site.browser("ann").submit("/join", "code", "").body()).contains("No course has that join code");
        head().submit(roster + "/join-code");
        String code = site.services.joinCodes.of(head.course()).orElseThrow();
        Function<String, HttpResponse<String>> register = login -> site.visitor()
                .submit(
                        "/join",
                        "code",
                        code.toLowerCase(Locale.ROOT) + " ",
                        "login",
                        login,
                        "name",
                        "Pat Quill",
                        "password",
                        Site.PASSWORD,
                        "again",
                        Site.PASSWORD);

        assertThat(register.apply("pat").statusCode()).isEqualTo(303);
        assertThat(enrolment("pat").isActiveStudent()).isTrue();
        assertThat(register.apply("bob").body()).contains("is taken");
        assertThat(site.browser("admin")
                        .submit(Site.COURSE + "/roster", "login", "pat", "name", "Prof Pat", "role", "ta")
                        .body())
                .contains("with a join code");
        assertThat(site.browser("ann").submit("/join", "code", code).statusCode())
                .isEqualTo(303);
        head().submit(person("ann") + "/drop");
        assertThat(site.browser("ann").submit("/join", "code", code).body()).contains("You were dropped");
        head().submit(roster + "/join-code", "off", "1");
        assertThat(register.apply("quin").body()).contains("No course has that join code");
    }

    @Test
    void aNewRoleEndsSessionsAndNoAdministratorCanLeaveACourseWithoutOne() {
        site.services.memberships.add(head, "ray", "Ray", Role.TA);
        Http ray = site.browser("ray");
        assertThat(ray.get(roster).statusCode()).isEqualTo(200);

        head().submit(person("ray") + "/role", "role", "student");
        assertThat(ray.get("/").statusCode()).isEqualTo(303);
        assertThat(head().submit(person(head.account().login()) + "/drop").body())
                .contains("Only another administrator");
    }

    @Test
    void anIdAloneNeverHandsAnAccountToSomeoneElse() {
        site.services.rosterImports.apply(
                head, preview("id,name,email\n3,Cat Cole,cat@example.org").key(), true, RosterPlan.Pair::likely);

        RosterPlan mistyped =
                preview("id,name,email\n3,Dan Dunn,dan@example.org").plan();
        assertThat(mistyped.notes())
                .singleElement()
                .asString()
                .startsWith("Line 2 is passed over: its ID or address is that of Cat Cole");
        assertThat(List.of(mistyped.added(), mistyped.changed(), mistyped.dropped()))
                .allMatch(List::isEmpty);
        assertThat(preview("email,role\ncat@example.org,Auditor\ndan@example.org,")
                        .plan()
                        .dropped())
                .as("her row was passed over")
                .isEmpty();
    }

    @Test
    void aLoginThatSomeoneTookWithAJoinCodeIsPointedOut() {
        site.services.joinCodes.register(site.member("admin").course(), "vic", "Mal Lory", Site.PASSWORD);

        assertThat(preview("login,name\nvic,Vic Tim").plan().notes())
                .singleElement()
                .asString()
                .contains("under the name Mal Lory");
    }

    @Test
    void aLinkLapsesWhenAnotherIsMadeOrItsOwnerJoinsAnotherCourse() {
        site.services.memberships.add(head, "sam", "Sam", Role.STUDENT);
        String old = site.services.passwordLinks.forOne(head, enrolment("sam"));
        String link = site.services.passwordLinks.forOne(head, enrolment("sam"));
        assertThat(Stream.of(old, link).map(path -> site.visitor().get(path).statusCode()))
                .containsExactly(403, 200);
        site.services.joinCodes.join(site.member("admin").course(), site.account("sam"));
        assertThat(site.visitor().get(link).statusCode()).isEqualTo(403);
    }

    @Test
    void aLoginThatIsSomeoneElsesIsNotAddedWithoutAWord() {
        String[] fields = {"login", "Bob", "name", "Bob Brown", "role", "ta"};
        assertThat(head().submit(roster, fields).body())
                .contains("belongs to Bob Baker, not Bob Brown", "name=\"confirmed\" value=\"bob\"");
        assertThat(site.services.courses.member(
                        site.account("bob"), head.course().id()))
                .isEmpty();
        assertThat(preview("login,name\nbob,Bob Brown").plan().notes())
                .singleElement()
                .asString()
                .contains("belongs to Bob Baker");
        head().submit(roster, ArrayUtils.addAll(fields, "confirmed", "bob"));
        assertThat(enrolment("bob").role()).isEqualTo(Role.TA);
    }

    @Test
    void anUploadIsStoredInTheMiddleOfALargeImport() {
        Assignment assignment = site.assign(Contest.set());
        String key = preview(IntStream.range(0, 3000)
                        .mapToObj(i -> "many" + i)
                        .collect(Collectors.joining("\n", "login\n", "")))
                .key();
        IntSupplier enrolled = () -> site.sql.fetchCount(
                MEMBERSHIP, MEMBERSHIP.COURSE_ID.eq(head.course().id()));
        site.uploadPdf("ann", assignment);
        var importing = CompletableFuture.supplyAsync(
                () -> site.services.rosterImports.apply(head, key, false, RosterPlan.Pair::likely),
                work -> new Thread(work).start());
        await().pollInterval(Duration.ofMillis(5)).until(() -> enrolled.getAsInt() > 1);
        site.uploadPdf("ann", assignment);
        assertThat(enrolled.getAsInt()).isLessThan(3000);
        assertThat(importing.join()).startsWith("3000 added");
        assertThat(enrolled.getAsInt()).isEqualTo(3001);
    }

    private void importing(String csv) {
        site.services.rosterImports.apply(head, preview(csv).key(), true, RosterPlan.Pair::likely);
    }

    private static String keyIn(HttpResponse<String> page) {
        return StringUtils.substringBetween(page.body(), "name=\"key\" value=\"", "\"");
    }

    @Test
    void aDoubtfulRowIsPassedOverAndItsStudentIsNotDropped() {
        importing("login,name,id\numa,Uma Ash,11\nval,Val Elm,12\nwes,Wes Oak,13");
        RosterPlan plan = preview("login,name,id\n,\"Ash, Uma\",\nval,Val Elm,1.2E+11\nxan,Xan Fir,14")
                .plan();
        assertThat(plan.added()).extracting(RosterPlan.Added::login).containsExactly("xan");
        assertThat(plan.dropped()).extracting(one -> one.account().login()).containsExactly("wes");
        assertThat(plan.notes()).hasSize(2);
    }

    @Test
    void goingFromCanvasToMoodleKeepsEveryStudentAndEnrolsNoStaff() {
        importing("Student,ID,SIS Login ID\n\"Marchand, Zoé\",1,zt1\n\"Lee, Al\",2,al7\n\"Ito, Bo\",3,bi2");
        String key = preview("""
                Prénom,Nom,Adresse de courriel
                Zoe,Marchand,zt1@example.edu
                Al,Lee,al.lee@example.edu
                Bo,Ito,bo.ito@example.edu
                The,Head,head@example.edu
                """).key();
        Http browser = head();
        assertThat(browser.submit(roster + "/columns", "key", key, "column0", "FIRST_NAME")
                        .body())
                .contains("Choose a column of logins", "Which column of r.csv is which?");
        HttpResponse<String> asked = browser.submit(
                roster + "/columns", "key", key, "column0", "FIRST_NAME", "column1", "LAST_NAME", "column2", "EMAIL");
        assertThat(asked.body())
                .contains("0 added, 0 changed, 0 dropped", "Al Lee (al.lee@example.edu) is Al Lee (al7, enrolled)");
        browser.submit(roster + "/apply", "key", keyIn(asked), "asked", "3", "asked", "4", "same", "3");
        assertThat(site.services.courses.roster(head.course()))
                .filteredOn(Enrolment::isActiveStudent)
                .extracting(one -> one.account().login() + " " + one.person().email())
                .containsExactlyInAnyOrder(
                        "zt1 zt1@example.edu", "al7 al.lee@example.edu", "bo.ito@example.edu bo.ito@example.edu");
        assertThat(enrolment("bi2").dropped()).as("said to be someone else").isTrue();
    }

    @Test
    void aStudentOfAnotherCourseKeepsTheirAccount() {
        importing("login,name,id,email\nyv1,Yves Roy,77001,\nyw2,Yan Wu,77002,\nyx3,Yola Xu,,yola@example.edu");
        makeACourse();
        importing(
                "name,id,email\nYves Roy,77001,yves@example.edu\nSomeone Else,77002,else@example.edu\nYola Xu,,yola@example.edu");
        assertThat(site.services.courses.roster(head.course()))
                .filteredOn(Enrolment::isActiveStudent)
                .extracting(one -> one.account().login())
                .containsExactlyInAnyOrder("yv1", "else@example.edu", "yx3");
    }

    @Test
    void editedDetailsShowEverywhereAndTheAddressSignsIn() {
        importing("login,name,id\nzed,Zed Old,51\nzia,Zia Pine,52");
        site.services.passwords.setByLink(
                StringUtils.substringAfterLast(site.services.passwordLinks.forOne(head, enrolment("zed")), "/"),
                Site.PASSWORD);
        assertThat(head().submit(person("zed") + "/details", "first", "Zed", "last", "New", "id", "52")
                        .body())
                .contains("Someone else on the roster has 52", "value=\"New\"");
        head().submit(
                        person("zed") + "/details",
                        "first",
                        "Zed",
                        "last",
                        "New",
                        "email",
                        " Z.New@example.edu",
                        "id",
                        "051");
        assertThat(enrolment("zed").person()).isEqualTo(new Person("Zed", "New", "z.new@example.edu", "051", "", ""));
        Http zed = site.visitor();
        assertThat(zed.signIn("Z.New@example.edu", "not the password").statusCode())
                .isEqualTo(401);
        assertThat(zed.signIn("Z.New@example.edu", Site.PASSWORD).statusCode()).isEqualTo(303);
        assertThat(zed.get("/").body()).contains("Zed New").doesNotContain("Zed Old");

        importing("login,name\nzed,Zed Newer");
        assertThat(site.account("zed").displayName()).isEqualTo("Zed Newer");
        site.services.memberships.add(head, "cyd", "Cyd Cole", Role.STUDENT);
        head().submit(person("cyd") + "/details", "first", "Not", "last", "Cyd");
        assertThat(site.account("cyd").displayName())
                .as("another course's student")
                .isEqualTo("Cyd Cole");
    }

    @Test
    void nothingThatTwoStudentsShareMergesThemAndLostZerosSplitNoOne() {
        importing(
                "login,name,id,email\ndee1,Dee Fox,201,none@example.edu\ngi1,Gus Ito,0012345,\nhal1,Hal Ito,302,\nida1,Ida Ito,303,");
        RosterPlan plan = preview("""
                login,name,id,email
                flo1,Flo Hill,203,none@example.edu
                gi1@example.edu,Gus Ito,12345,
                ida1,Ida Ito,302,
                """).plan();
        assertThat(List.of(plan.added(), plan.changed(), plan.dropped(), plan.pairs()))
                .allMatch(List::isEmpty);
        assertThat(plan.unchanged()).isEqualTo(1);
        assertThat(String.join("\n", plan.notes()))
                .contains("is that of Dee Fox", "someone else on the roster has the ID 302");
    }
}
