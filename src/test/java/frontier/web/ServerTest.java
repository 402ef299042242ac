package frontier.web;

import static frontier.database.schema.Tables.ACCOUNT;
import static frontier.database.schema.Tables.ASSIGNMENT;
import static frontier.database.schema.Tables.CREDENTIAL;
import static frontier.database.schema.Tables.SET_VERSION;
import static frontier.database.schema.Tables.SUBMISSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import frontier.account.Account;
import frontier.account.Credentials;
import frontier.app.Demo;
import frontier.app.Features;
import frontier.assignment.SetVersions;
import frontier.child.JudgeFault;
import frontier.course.Course;
import frontier.database.DataFolder;
import frontier.database.StoredJson;
import frontier.files.Unpacker;
import frontier.files.Zips;
import frontier.judge.RunnerLink;
import frontier.problemset.ProblemSet;
import frontier.problemset.SetFiles;
import frontier.settings.Settings;
import frontier.testing.DemoAccounts;
import frontier.testing.Http;
import frontier.testing.Java;
import frontier.testing.Sets;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server over HTTP, with a real database and real locked JVMs. Each test has an assignment of its own. */
class ServerTest {
    private static final byte[] RIGHT = Zips.pack(Java.firstAndSecond("", ""));

    @TempDir
    static Path data;

    private static Features features;
    private static WebServer server;
    private static DemoAccounts accounts;

    private long assignment;
    private String page;
    private String submissions;

    @BeforeAll
    static void start() throws IOException {
        features = new Features(new Settings(data, Map.of()), Clock.systemUTC());
        Demo.install(features);
        server = new WebServer(features, "127.0.0.1", 0);
        features.startGrading();
        accounts = new DemoAccounts(data);
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
        features.close();
    }

    @BeforeEach
    void addAssignment() {
        String slug = UUID.randomUUID().toString();
        Course course = features.courses.find("demo").orElseThrow();
        SetFiles files =
                Sets.files(Sets.twoTasks(""), Map.of("statement.md", "[a](b) <script>x</script> [y](javascript:z)"));
        assignment = features.drafts.addPublished(
                features.courses
                        .member(
                                features.accounts
                                        .find(features.database.sql(), "admin")
                                        .orElseThrow(),
                                course.id())
                        .orElseThrow(),
                slug,
                files);
        page = "/courses/demo/assignments/" + slug;
        submissions = "/api/v1" + page + "/submissions";
    }

    private <T> void set(org.jooq.Field<T> column, T value) {
        features.database
                .sql()
                .update(ASSIGNMENT)
                .set(column, value)
                .where(ASSIGNMENT.ID.eq(assignment))
                .execute();
    }

    private static Http visitor() {
        return new Http(server.port(), "");
    }

    private static Http api(String login) {
        return new Http(server.port(), accounts.token(login));
    }

    private static Http browser(String login) {
        Http browser = visitor();
        assertThat(browser.signIn(login, accounts.password(login)).statusCode()).isEqualTo(303);
        return browser;
    }

    private long submit(String name, byte[] jar) {
        HttpResponse<String> reply = api("student1").upload(submissions, name, jar);
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(201);
        return Http.json(reply).get("id").asLong();
    }

    private int stored() {
        return features.database.sql().fetchCount(SUBMISSION, SUBMISSION.ASSIGNMENT_ID.eq(assignment));
    }

    @Test
    void theDemoKeepsItsSecretsPrivateAndIsMadeOnce() throws IOException {
        Path file = data.resolve(Demo.ACCOUNTS_FILE);
        List<String> lines = Files.readAllLines(file);
        assertThat(lines).hasSize(11).startsWith("login\trole\tpassword\ttoken");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(features.database
                        .sql()
                        .fetch(ACCOUNT, ACCOUNT.LOGIN.ne("outsider"))
                        .getValues(ACCOUNT.PASSWORD_HASH))
                .allMatch(hash -> hash.startsWith("$argon2id$"));
        assertThat(features.database.sql().fetch(CREDENTIAL).formatCSV()).doesNotContain(accounts.token("ta"));
        Demo.install(features);
        assertThat(Files.readAllLines(file)).isEqualTo(lines);
    }

    @Test
    void aSecondServerCannotOpenTheFolder() {
        assertThatThrownBy(() -> new DataFolder(data)).hasMessageContaining("another Frontier server");
    }

    @Test
    void anUploadIsGradedAndShownOnlyToItsAuthorAndStaff() {
        assertThat(visitor().get("/healthz").statusCode()).isEqualTo(200);
        long id = submit("a.jar", RIGHT);
        assertThat(api("student1").report(id).get("score").asDouble()).isEqualTo(2);
        assertThat(api("ta").report(id).at("/tasks/0/instances")).hasSize(2);
        assertThat(api("student2").get("/api/v1/submissions/" + id).statusCode())
                .isEqualTo(404);
        assertThat(visitor().get("/api/v1/submissions/" + id).statusCode()).isEqualTo(401);
        Http other = browser("student2");
        assertThat(other.get("/submissions/" + id).statusCode()).isEqualTo(404);
        assertThat(other.get("/submissions/" + id + "/file").statusCode()).isEqualTo(404);
        assertThat(other.get(page).body()).doesNotContain("a.jar");
        assertThat(browser("ta").get(page).body()).contains("a.jar", "Student 1");
    }

    @Test
    void referenceResultsAreStoredWithTheVersionAndNotComputedAgain() {
        api("student1").report(submit("a.jar", RIGHT));
        long version = features.assignments.get(assignment).versionId();
        var row = features.database.sql().fetchSingle(SET_VERSION, SET_VERSION.ID.eq(version));
        JsonNode stored = StoredJson.read(row.getReferenceResults(), JsonNode.class);
        ((com.fasterxml.jackson.databind.node.ObjectNode) stored.at("/byTask/first/0/expansions")).put("astar", 99);
        row.setReferenceResults(StoredJson.write(stored));
        row.store();
        assertThat(new SetVersions(features.database)
                        .references(version)
                        .byTask()
                        .get("first")
                        .get(0)
                        .expansions())
                .containsEntry("astar", 99L);
    }

    @Test
    void rolesHoldInOneCourseOnly() {
        long id = submit("a.jar", RIGHT);
        String token = features.database.durably(sql -> {
            Account outsider = features.accounts.create(sql, "outsider", "Outsider");
            features.courses.create(sql, outsider, "other", "Other", ZoneOffset.UTC);
            return features.credentials.issueToken(sql, outsider, "Test");
        });
        Http outsider = new Http(server.port(), token);
        assertThat(outsider.get("/api/v1/submissions/" + id).statusCode()).isEqualTo(404);
        assertThat(outsider.upload(submissions, "a.jar", RIGHT).statusCode()).isEqualTo(404);
        assertThat(api("ta").upload(submissions, "a.jar", RIGHT).statusCode()).isEqualTo(403);
    }

    @Test
    void hiddenInstancesChangeNothingThatAStudentSeesUntilReleased() {
        String leak = "if (!problem.start().toString().equals(\"S\")) {"
                + " System.out.print(problem.start()); throw new Error(\"at \" + problem.start()); }";
        long id = submit("a.jar", Zips.pack(Java.firstAndSecond(leak, "")));
        Http student = browser("student1");
        JsonNode before = api("student1").report(id);
        assertThat(before.get("score").asDouble()).isEqualTo(2);
        assertThat(before.at("/tasks/0/expansions").asInt()).isEqualTo(1);
        assertThat(before
                        + student.get("/submissions/" + id).body()
                        + student.get(page).body())
                .doesNotContain("Secret", "vault", "EXCEPTION", "1 / 2");
        assertThat(api("ta").report(id).toString()).contains("at Secret");

        set(ASSIGNMENT.HIDDEN_RELEASED_AT, Instant.now());
        JsonNode after = api("student1").report(id);
        assertThat(after.at("/tasks/0/verdict").asText()).isEqualTo("EXCEPTION");
        assertThat(after
                        + student.get("/submissions/" + id).body()
                        + student.get(page).body())
                .contains("1 / 2")
                .doesNotContain("Secret", "vault");
    }

    @Test
    void usersTextStaysText() {
        long id = submit(
                "<img src=x>.jar",
                Zips.pack(Java.firstAndSecond("System.out.print(\"<script>\"); throw new Error(\"<script>\");", "")));
        api("student1").report(id);
        Http student = browser("student1");
        for (String path : List.of(page, "/submissions/" + id)) {
            assertThat(student.get(path).body())
                    .contains("&lt;script&gt;")
                    .doesNotContain("<script>", "<img src=x", "javascript:");
            assertThat(student.get(path).headers().firstValue("Content-Security-Policy"))
                    .isPresent();
        }
        assertThat(student.get("/submissions/" + id + "/file").headers().firstValue("Content-Disposition"))
                .hasValue("attachment; filename=\"_img_src_x_.jar\"");
    }

    @Test
    void formsNeedTheirTokenAndTheApiIgnoresCookies() {
        Http student = browser("student1");
        assertThat(student.upload(page + "/submissions", "a.jar", RIGHT).statusCode())
                .isEqualTo(403);
        assertThat(student.upload(submissions, "a.jar", RIGHT).statusCode()).isEqualTo(401);
        assertThat(student.post("/sign-out", "csrf=" + visitor().csrf("/sign-in"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(visitor()
                        .post("/sign-in", "login=ta&password=" + accounts.password("ta"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(stored()).isZero();
        assertThat(student.get("/").statusCode()).isEqualTo(200);
    }

    @Test
    void signingInAndOut() {
        Http user = visitor();
        assertThat(user.get(page).headers().firstValue("Location").orElseThrow())
                .startsWith("/sign-in?next=%2Fcourses");
        assertThat(user.signIn("student1", "wrong").statusCode()).isEqualTo(401);
        assertThat(user.signIn("nobody", "").statusCode()).isEqualTo(401);
        String before = user.csrf("/sign-in");
        HttpResponse<String> signedIn = user.post(
                "/sign-in",
                "csrf=" + before + "&login=Student1+&next=//example.invalid&password=" + accounts.password("student1"));
        assertThat(signedIn.headers().firstValue("Location")).hasValue("/");
        assertThat(signedIn.headers().firstValue("Set-Cookie").orElseThrow()).contains("HttpOnly", "SameSite=Lax");
        assertThat(user.csrf("/")).isNotEqualTo(before);

        String cookie = StringUtils.substringBetween(
                signedIn.headers().firstValue("Set-Cookie").orElseThrow(), "=", ";");
        assertThat(features.credentials.holder(Credentials.Kind.SESSION, cookie))
                .isPresent();
        user.post("/sign-out", "csrf=" + user.csrf("/"));
        assertThat(features.credentials.holder(Credentials.Kind.SESSION, cookie))
                .isEmpty();
        assertThat(user.get("/").statusCode()).isEqualTo(303);
    }

    @Test
    void badRequestsGetAClearErrorAndStoreNothing() {
        Http student = api("student1");
        HttpResponse<String> cut = student.upload(submissions, "cut.jar", Arrays.copyOf(RIGHT, 300));
        assertThat(cut.statusCode()).isEqualTo(422);
        assertThat(cut.body()).contains("cut.jar: this archive is damaged or cut short");
        assertThat(student.post(submissions, "file=x").statusCode()).isEqualTo(400);
        assertThat(student.post(
                                submissions,
                                "multipart/form-data; boundary=b",
                                HttpRequest.BodyPublishers.ofString("--b\r\nrubbish"))
                        .statusCode())
                .isEqualTo(400);
        HttpResponse<String> large = student.upload(submissions, "a.jar", new byte[Unpacker.MOST_UPLOAD_BYTES + 1]);
        assertThat(large.statusCode()).isEqualTo(413);
        assertThat(large.body()).contains("32 MB");
        assertThat(student.upload(submissions, "a.jar", new byte[40 << 20]).statusCode())
                .isEqualTo(413);
        assertThat(student.get("/api/v1/submissions/one").statusCode()).isEqualTo(404);
        assertThat(student.get("/api/v1/nothing").body()).startsWith("{\"error\":");
        assertThat(stored()).isZero();
    }

    @Test
    void aQuotaHoldsEvenForUploadsThatArriveTogether() {
        set(ASSIGNMENT.DAILY_QUOTA, 2);
        List<HttpResponse<String>> replies = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> api("student1").upload(submissions, "a.jar", RIGHT), work -> new Thread(work).start()))
                .limit(6)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        assertThat(replies)
                .extracting(HttpResponse::statusCode)
                .containsExactlyInAnyOrder(201, 201, 429, 429, 429, 429);
        assertThat(replies)
                .filteredOn(reply -> reply.statusCode() == 429)
                .allSatisfy(reply -> assertThat(
                                reply.headers().firstValueAsLong("Retry-After").orElseThrow())
                        .isBetween(80_000L, 90_000L));
        assertThat(api("student2").upload(submissions, "a.jar", RIGHT).statusCode())
                .isEqualTo(201);
    }

    @Test
    void uploadsAreTakenOnlyWhileTheAssignmentIsOpen() {
        set(ASSIGNMENT.OPENS_AT, Instant.now().plusSeconds(3600));
        assertThat(api("student1").upload(submissions, "a.jar", RIGHT).statusCode())
                .isEqualTo(404);
        set(ASSIGNMENT.OPENS_AT, null);
        set(ASSIGNMENT.CLOSES_AT, Instant.now().minusSeconds(1));
        assertThat(api("student1").upload(submissions, "a.jar", RIGHT).body()).contains("has closed");
        assertThat(stored()).isZero();
    }

    @Test
    void whileTheLockFailsUploadsWaitAndNoOneGetsAZero() throws IOException {
        Path library;
        try (Stream<Path> files = Files.walk(features.folder.scratch(), 2)) {
            library = files.filter(file -> file.endsWith("libjnidispatch.so"))
                    .findFirst()
                    .orElseThrow();
        }
        Path away = Files.move(library, library.resolveSibling("away"));
        long id;
        try {
            // Uses up the JVMs that were already locked.
            await().atMost(Duration.ofMinutes(1)).until(() -> {
                try (RunnerLink unused = features.pool.open(ProblemSet.DEFAULT_HEAP_MEGABYTES)) {
                    return false;
                } catch (JudgeFault expected) {
                    return true;
                }
            });
            id = submit("a.jar", RIGHT);
            Http staff = browser("ta");
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> staff.get("/submissions/" + id).body().contains("native library"));
            assertThat(visitor().get("/healthz").statusCode()).isEqualTo(503);
            assertThat(browser("student1").get("/submissions/" + id).body())
                    .contains("Your file is stored")
                    .doesNotContain("native");
        } finally {
            Files.move(away, library);
        }
        assertThat(api("student1").report(id).get("score").asDouble()).isEqualTo(2);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> visitor().get("/healthz").statusCode() == 200);
    }
}
