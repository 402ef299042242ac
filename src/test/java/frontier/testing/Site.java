package frontier.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import frontier.account.Account;
import frontier.app.Features;
import frontier.assignment.Assignment;
import frontier.course.Member;
import frontier.course.Role;
import frontier.gradebook.Grade;
import frontier.problemset.SetFiles;
import frontier.regrade.Regrade;
import frontier.settings.Settings;
import frontier.web.WebServer;
import frontier.web.view.Links;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jooq.DSLContext;

/** A server in this JVM, with a real database and real locked JVMs, and the course "ai" with an admin, a TA and students. */
public final class Site implements AutoCloseable {
    public static final String PASSWORD = "correct horse battery";
    public static final String COURSE = "/courses/ai";

    public final MovableClock clock = new MovableClock();
    public final Features features;
    public final WebServer server;
    public final DSLContext sql;

    private final Map<String, String> tokens = new ConcurrentHashMap<>();
    private final AtomicInteger assignments = new AtomicInteger();

    /** Opens a data folder, making the course if it is new. Nothing is graded until {@link #grading}. */
    public Site(Path data, Map<String, String> environment) throws IOException {
        Settings settings = new Settings(data, environment);
        features = new Features(settings, clock);
        sql = features.database.sql();
        server = new WebServer(features, "127.0.0.1", environment.containsKey("FRONTIER_PORT") ? settings.port : 0);
        if (features.accounts.isEmpty()) {
            features.database.durablyRun(transaction -> {
                Account admin = features.accounts.create(transaction, "admin", "Ada Admin");
                features.accounts.makeSiteAdministrator(transaction, admin);
                features.courses.create(transaction, admin, "ai", "AI", ZoneId.of("America/Edmonton"));
            });
            features.memberships.add(member("admin"), "ta", "Tam Assistant", Role.TA);
            Stream.of("ann Ann Archer", "bob Bob Baker", "cyd Cyd Cole")
                    .forEach(student -> features.memberships.add(
                            member("admin"), student.substring(0, 3), student.substring(4), Role.STUDENT));
        }
    }

    public Site grading() {
        features.startGrading();
        return this;
    }

    public Account account(String login) {
        return features.accounts.find(sql, login).orElseThrow();
    }

    public Member member(String login) {
        return features.courses.member(account(login), "ai").orElseThrow();
    }

    public String token(String login) {
        return tokens.computeIfAbsent(login, any -> features.credentials.issueToken(sql, account(login), "Test"));
    }

    public Http visitor() {
        return new Http(server.port(), "");
    }

    public Http api(String login) {
        return new Http(server.port(), token(login));
    }

    /** Someone who is signed in. */
    public Http browser(String login) {
        return visitor().withSession(features.credentials.startSession(account(login)));
    }

    public void setPassword(String login) {
        features.passwords.set(sql, account(login), features.passwords.hash(PASSWORD));
    }

    /** Adds an open assignment with no limits. */
    public Assignment assign(SetFiles files) {
        return features.assignments.get(
                features.drafts.addPublished(member("admin"), "a" + assignments.incrementAndGet(), files));
    }

    public static String page(Assignment assignment) {
        return Links.assignment(assignment);
    }

    public static String api(Assignment assignment) {
        return "/api/v1" + page(assignment);
    }

    /** Saves an assignment's terms as its administrator would. Fields are given as a name and a value in turn. */
    public void setTerms(Assignment assignment, String... fields) {
        assertThat(browser("admin")
                        .submit(page(assignment) + "/terms", ArrayUtils.addAll(fields, "counting", "best"))
                        .statusCode())
                .isEqualTo(303);
    }

    public long upload(String login, Assignment assignment, byte[] jar) {
        return created(api(login).upload(api(assignment) + "/submissions", "a.jar", jar));
    }

    /** Uploads code, and waits for both stages of its grading. */
    public long graded(String login, Assignment assignment, byte[] jar) {
        long id = upload(login, assignment, jar);
        api("admin").report(id);
        return id;
    }

    /** Publishes a correction that makes each solver task of {@link Contest} worth 3, and returns its regrade once that is ready. */
    public long readyCorrection(Assignment assignment) {
        long regrade = Http.json(api("admin")
                        .upload(
                                "PUT",
                                api(assignment),
                                "set.zip",
                                Contest.zip(Contest.yaml("").replace("points: 1", "points: 3"))))
                .get("regrade")
                .asLong();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> features.regrades.get(regrade).state() == Regrade.State.READY);
        return regrade;
    }

    public long uploadPdf(String login, Assignment assignment) {
        return created(api(login)
                .upload("POST", api(assignment) + "/submissions", "r.pdf", Pdfs.saying(login), "task", "report"));
    }

    public static long created(HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(201);
        return Http.json(reply).get("id").asLong();
    }

    /** As staff see it. */
    public Grade grade(String login, Assignment assignment) {
        return features.gradebook
                .all(features.assignments.get(assignment.id()))
                .apply(account(login).id());
    }

    @Override
    public void close() throws IOException {
        server.close();
        features.close();
    }
}
