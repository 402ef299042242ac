package frontier.benchmark;

import static frontier.platform.database.schema.Tables.SUBMISSION;
import static frontier.testing.Site.COURSE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import frontier.common.Zips;
import frontier.engine.problemset.SetFiles;
import frontier.platform.backup.BackupWriter;
import frontier.platform.backup.Restorer;
import frontier.platform.database.DataFolder;
import frontier.platform.settings.Settings;
import frontier.teaching.account.Account;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Enrolment;
import frontier.teaching.marking.Rubric;
import frontier.teaching.marking.RubricComments;
import frontier.teaching.marking.Rubrics;
import frontier.testing.Contest;
import frontier.testing.HandTraces;
import frontier.testing.Http;
import frontier.testing.Sets;
import frontier.testing.Site;
import frontier.web.view.Formats;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A term's requests in order, from the roster to deleting the course, for 5,000 students and for 500. In "contest" each student has 20
 * uploads and a hand trace, and each pair a PDF. In "pathfinding" each has one upload of sources.
 */
record TermAtScale(Site site, Costs costs) {
    private static final String CONTEST = COURSE + "/assignments/contest";
    private static final String PATHFINDING = COURSE + "/assignments/pathfinding";
    private static final String API = "/api/v1";
    private static final String YAML = Contest.yaml("") + HandTraces.TASK;
    private static final List<String> FIRST = List.of("Zoë", "Wei", "José", "Amara", "Noor", "Liam", "Søren");
    private static final List<String> LAST = List.of("Ng", "Okafor", "García", "O'Neil", "Müller", "Singh");

    static void compare(Path scratch) throws Exception {
        Costs small = measure(scratch.resolve("small"), 500);
        measure(scratch.resolve("large"), 5000).printBeside(small);
    }

    private static Costs measure(Path folder, int students) throws Exception {
        Costs costs = new Costs();
        try (Site site = costs.counting(costs.once("First start", () -> new Site(folder.resolve("data"), Map.of())))) {
            new TermAtScale(site.grading(), costs).begin(students);
        }
        try (Site site = costs.counting(costs.once("Start", () -> new Site(folder.resolve("data"), Map.of())))) {
            TermAtScale term = new TermAtScale(site, costs);
            term.study();
            term.read();
            term.mark();
            term.change();
            term.backUp(folder);
            term.regrade();
            term.thinkAgain();
            term.end();
        }
        return costs;
    }

    void begin(int students) throws Exception {
        importRoster("Roster", students, "L");
        Http api = site.api("admin");
        byte[] set = Zips.pack(SetFiles.read(Sets.PATHFINDING).byPath());
        costs.once("Publish pathfinding (API)", () -> api.upload("PUT", API + PATHFINDING, "set.zip", set));
        costs.once("Publish contest (API)", () -> api.upload("PUT", API + CONTEST, "set.zip", Contest.zip(YAML)));
        Assignment contest = assignment("contest");
        Assignment pathfinding = assignment("pathfinding");
        List<Long> models = LargeCourse.gradeModels(site, contest);
        byte[] sources = Zips.pack(SetFiles.read(Sets.PATHFINDING).under("solutions/textbook/"));
        long real = site.graded("ann", pathfinding, sources);
        HandTraces traces = new HandTraces(site, contest, "hand", "ann");
        long trace = traces.handIn(traces.right());
        LargeCourse course = new LargeCourse(site, students());
        course.setTerms(contest);
        costs.once("Teams, import", () -> site.sendFile("ta", CONTEST + "/teams/import", "teams.csv", course.pairs()));
        course.upload(models, LargeCourse.SUBMISSIONS_EACH);
        course.upload(List.of(real), 1);
        course.trace(trace);
        site.services.rubrics.setQuestions(
                site.member("ta"), contest, "report", List.of(new Rubrics.Typed(null, "Proof", "4")), false, null);
        RubricComments.Typed comment = new RubricComments.Typed("No base case", "1");
        course.write(
                site.uploadPdf("ann", contest),
                site.services.rubricComments.add(
                        site.member("ta"), contest, "report", question().id(), comment));
        // Versions 2 and 3 wait for the site to stop grading: one with the same tasks, and one with other points.
        for (String yaml : List.of(YAML.replace("Two tasks", "Tasks"), YAML.replace("points: 1", "points: 3"))) {
            costs.once(
                    "Upload a version",
                    () -> site.sendFile("admin", CONTEST + "/versions", "set.zip", Contest.zip(yaml)));
        }
        await().atMost(Duration.ofMinutes(2))
                .until(() -> site.services.drafts.verifying(contest.course()).isEmpty());
    }

    private void importRoster(String name, int students, String sections) throws Exception {
        byte[] file = IntStream.range(0, students)
                .mapToObj(i -> "u%1$d,%2$s,%3$s %4$s,u%1$d@example.edu,%5$d,%6$s%7$d"
                        .formatted(
                                i,
                                FIRST.get(i % 7),
                                LAST.get(i % 6),
                                Integer.toString(i, 26),
                                1_000_000 + i,
                                sections,
                                i % 4))
                .collect(Collectors.joining("\n", "login,first name,last name,email,student id,section\n", ""))
                .getBytes(UTF_8);
        String page = costs.once(
                        name + ", preview", () -> site.sendFile("admin", COURSE + "/roster/preview", "r.csv", file))
                .body();
        String key = StringUtils.substringBetween(page, "name=\"key\" value=\"", "\"");
        post(name + ", import", "admin", COURSE + "/roster/apply", "key", key, "keep", "on");
    }

    void study() throws Exception {
        site.setPassword("u2");
        costs.once("Sign in", () -> site.visitor().signIn("u2", Site.PASSWORD));
        Http own = site.browser("u2");
        Http api = site.api("u2");
        String result = "/submissions/"
                + site.sql.fetchValue(
                        SUBMISSION.ID,
                        SUBMISSION
                                .ACCOUNT_ID
                                .eq(site.account("u2").id())
                                .and(SUBMISSION.ASSIGNMENT_ID.eq(
                                        assignment("pathfinding").id())));
        costs.once("Leaderboard, first after a start", () -> own.get(CONTEST + "/leaderboards/first"));
        costs.once("Kit, first after a start", () -> own.get(PATHFINDING + "/kit.zip"));
        readAll("Student: ", own, "", "/", "/account/data.zip");
        readAll(
                "Student: ",
                own,
                CONTEST,
                "",
                "/team",
                "/leaderboards/first",
                "/traces/hand",
                "/traces/hand/practice/1");
        readAll("Student: ", own, PATHFINDING, "", "/kit.zip", "/oracle");
        for (String page : List.of(
                "",
                "/tasks/astar",
                "/files",
                "/file",
                "/plots",
                "/plots.csv",
                "/replay/astar/2",
                "/replay/astar/2/data")) {
            costs.read("/submissions/ID" + page, own, result + page);
        }
        costs.read(API + "/submissions/ID", api, API + result);
        readAll("Student: ", api, API + CONTEST, "/leaderboards/first");
        byte[] jar = Contest.right();
        costs.once("Upload (API)", () -> api.upload(API + CONTEST + "/submissions", "a.jar", jar));
        costs.once("Upload", () -> site.sendFile("u4", CONTEST + "/submissions", "a.jar", jar));
        // The site is not grading, and a regrade would wait for these.
        site.services.database.durablyRun(LargeCourse::gradeQueued);
    }

    void read() throws Exception {
        Http staff = site.browser("admin");
        readAll("Staff: ", staff, "", "/people?search=garc", "/healthz");
        readAll(
                "Staff: ",
                staff,
                COURSE,
                "",
                "/roster",
                "/roster?search=garc",
                "/late-days",
                "/requests",
                "/audit",
                "/audit?search=u12",
                "/status",
                "/export",
                "/settings/delete");
        for (String format : List.of("plain", "canvas", "moodle", "brightspace")) {
            readAll("Staff: ", staff, COURSE, "/grades.csv?format=" + format);
        }
        readAll("Staff: ", site.api("ta"), API + COURSE, "/grades.csv");
        readAll(
                "Staff: ",
                staff,
                CONTEST,
                "",
                "/progress",
                "/gradebook",
                "/gradebook?search=garc",
                "/gradebook?filter=late",
                "/gradebook?filter=pending",
                "/class",
                "/teams",
                "/extensions",
                "/rubrics/report",
                "/leaderboards/first",
                "/versions/3",
                "/manage/delete");
        costs.read(
                "One student's grades",
                staff,
                CONTEST + "/gradebook/" + site.account("u2").id());
        costs.once("Results of the class, first load", () -> staff.get(PATHFINDING + "/class"));
        readAll("Staff: ", staff, PATHFINDING, "/class", "/versions/1");
        costs.once("Sources of pathfinding", () -> staff.download(PATHFINDING + "/sources.zip"));
    }

    void mark() throws Exception {
        Assignment contest = assignment("contest");
        String now = new Formats(contest.course().zone()).field(Instant.now().minus(Duration.ofHours(1)));
        costs.once("Release marks", () -> {
            new LargeCourse(site, List.of(), due()).setTerms(contest, "marks", now, "early", "on");
            return true;
        });
        Http marker = site.browser("ta");
        String paper = costs.once("Take a paper", () -> marker.get(CONTEST + "/unmarked"))
                .headers()
                .firstValue("Location")
                .orElseThrow();
        costs.read("A paper", marker, paper);
        String stamp = site.services.rubrics.of(contest, "report").stamp();
        post("Mark a paper, and take the next", "ta", paper + "/mark", "questions", stamp, "next", "on");
        String id = Long.toString(question().comments().get(0).id());
        post(
                "Change a deduction",
                "ta",
                CONTEST + "/rubrics/report/comments",
                "edit",
                id,
                "body-" + id,
                "No base case",
                "deduction-" + id,
                "2");
    }

    void change() throws Exception {
        String due = new Formats(assignment("contest").course().zone()).field(due().plus(Duration.ofDays(1)));
        String student = CONTEST + "/gradebook/" + site.account("u6").id();
        post("Extend a section", "ta", CONTEST + "/extensions", "section", "L1", "due", due);
        post("Extend a student", "ta", student + "/extension", "due", due);
        post("Override", "ta", student + "/override", "part", "report", "points", "1", "reason", "Asked");
        Http staff = site.browser("ta");
        costs.read("Gradebook, after extensions", staff, CONTEST + "/gradebook");
        costs.read("Student's home, after extensions", site.browser("u2"), "/");
        costs.read("Leaderboard, after extensions", site.browser("u2"), CONTEST + "/leaderboards/first");
        post(
                "Withdraw a section's extension",
                "ta",
                CONTEST + "/extensions",
                "section",
                "L1",
                "due",
                due,
                "remove",
                "on");
        post("Make a team", "ta", CONTEST + "/teams", "logins", "u10 u12", "pool", "on");
        post("Set late days", "admin", COURSE + "/late-days", "days", "4");
        post("Announce", "ta", CONTEST + "/announcements", "announcement", "The lab has moved.");
        post("Password links", "admin", COURSE + "/roster/links");
        importRoster("Roster with new sections", students().size(), "M");
    }

    void backUp(Path folder) throws Exception {
        Path file = folder.resolve("backup.zip");
        costs.once("Back up", () -> {
            try (OutputStream out = Files.newOutputStream(file)) {
                new BackupWriter(site.services.database, site.clock).write(out);
            }
            return true;
        });
        Settings settings = new Settings(folder.resolve("restored"), Map.of());
        try (DataFolder restored = new DataFolder(settings.folder)) {
            costs.once("Restore", () -> Restorer.restore(file, restored, settings));
        }
    }

    void regrade() throws Exception {
        post("Publish a version with the same tasks", "admin", CONTEST + "/versions/2/publish");
        String regrade = post("Publish a correction", "admin", CONTEST + "/versions/3/publish");
        Http staff = site.browser("admin");
        costs.read("Regrade, running", staff, regrade);
        costs.read("Regrade, running (API)", site.api("admin"), API + regrade);
        costs.read("Status, during a regrade", staff, COURSE + "/status");
        LargeCourse.finish(site, Long.parseLong(StringUtils.substringAfterLast(regrade, "/")));
        costs.read("Regrade, preview", staff, regrade);
        post("Regrade, apply", "admin", regrade + "/apply");
        post("Regrade, undo", "admin", regrade + "/undo");
    }

    void thinkAgain() throws Exception {
        String regrade = post("Regrade one task, start", "ta", CONTEST + "/regrades", "task", "first");
        post("Regrade, cancel", "ta", regrade + "/cancel");
        post("Remove a rubric", "ta", CONTEST + "/rubrics/report", "change", "on");
        List<Account> students = new ArrayList<>(students());
        Collections.rotate(students, 1);
        byte[] pairs = new LargeCourse(site, students).pairs();
        costs.once(
                "Teams, import others",
                () -> site.sendFile("ta", CONTEST + "/teams/import", "teams.csv", pairs, "pool", "on"));
    }

    void end() throws Exception {
        String erase = COURSE + "/roster/people/" + site.account("u2").id() + "/erase";
        costs.read("Erase a person, question", site.browser("admin"), erase);
        post("Erase a person", "admin", erase, "confirm", "u2");
        post("Copy the course", "admin", COURSE + "/settings/copy", "slug", "next", "title", "Next", "days", "364");
        post("Archive the course", "admin", COURSE + "/settings/archive", "confirm", "ai");
        post("Delete the course", "admin", COURSE + "/settings/delete", "confirm", "ai");
    }

    private void readAll(String who, Http reader, String under, String... paths) throws Exception {
        for (String path : paths) {
            costs.read(who + under + path, reader, under + path);
        }
    }

    /** Returns where the form leads. */
    private String post(String name, String login, String path, String... fields) throws Exception {
        Http browser = site.browser(login);
        return costs.once(name, () -> browser.submit(path, fields))
                .headers()
                .firstValue("Location")
                .orElse("");
    }

    private Assignment assignment(String slug) {
        return site.services.assignments.visibleTo(site.member("ta"), slug).orElseThrow();
    }

    private Instant due() {
        return Objects.requireNonNull(assignment("contest").terms().dueAt());
    }

    private Rubric.Question question() {
        return site.services
                .rubrics
                .of(assignment("contest"), "report")
                .questions()
                .get(0);
    }

    /** Those of the roster file, in its order. */
    private List<Account> students() {
        return site.services.courses.roster(site.member("ta").course()).stream()
                .map(Enrolment::account)
                .filter(account -> account.login().startsWith("u"))
                .sorted(Comparator.comparingLong(Account::id))
                .toList();
    }
}
