package frontier.teaching.regrade;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.SUBMISSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.JsonNode;
import frontier.engine.problemset.Instance;
import frontier.platform.database.StoredFiles;
import frontier.space.Definition;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Notices;
import frontier.teaching.course.AuditLog;
import frontier.teaching.course.Member;
import frontier.teaching.submission.SubmissionReceiver;
import frontier.testing.Contest;
import frontier.testing.Http;
import frontier.testing.OnSite;
import frontier.testing.Site;
import java.io.ByteArrayInputStream;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Publishing sets and regrading, through the API. */
public class RegradeIT extends OnSite {
    /** Each solver task is worth 3, and not 1. */
    private static final String DEARER = Contest.yaml("").replace("points: 1", "points: 3");

    private Assignment assignment;

    @BeforeEach
    void assign() {
        assignment = site.assign(Contest.set());
    }

    private HttpResponse<String> put(String path, String yaml) {
        return site.api("admin").upload("PUT", path, "set.zip", Contest.zip(yaml), "reason", "The points were wrong.");
    }

    private long publish(String yaml) {
        HttpResponse<String> reply = put(Site.api(assignment), yaml);
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
        return Http.json(reply).get("regrade").asLong();
    }

    private HttpResponse<String> start(String form) {
        return site.api("ta").post(Site.api(assignment) + "/regrades", form);
    }

    private JsonNode ready(long id) {
        return await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> Http.json(site.api("ta").get("/api/v1/regrades/" + id)),
                        reply -> reply.get("status").asText().equals("ready"));
    }

    private HttpResponse<String> step(long id, String name) {
        return site.api("admin").post("/api/v1/regrades/" + id + "/" + name, "");
    }

    private void apply(long id) {
        ready(id);
        assertThat(Http.json(step(id, "apply")).path("status").asText()).isEqualTo("applied");
    }

    private double score(long submission) {
        return site.api("ta").report(submission).get("score").asDouble();
    }

    private List<String> notices(String login) {
        return site.services.notices.unread(site.account(login), assignment).stream()
                .map(Notices.Notice::body)
                .toList();
    }

    @Test
    void aNewSetOpensOnceVerifiedAndABadOneListsEveryProblemAndLeavesNothing() {
        String path = "/api/v1" + Site.COURSE + "/assignments/fresh";
        HttpResponse<String> bad = put(
                path, Contest.yaml("").replace("class: First", "klass: First").replace("points: 4", "points: many"));
        assertThat(bad.statusCode()).isEqualTo(422);
        assertThat(Http.json(bad).get("problems")).hasSize(2);
        assertThat(put(path, Contest.yaml("tiers: {5: 0.5},")).body()).contains("no tier earns its 1 points");
        assertThat(site.services.drafts.of(assignment.course(), "fresh")).isEmpty();

        assertThat(put(path, Contest.yaml("")).statusCode()).isEqualTo(201);
        HttpResponse<String> second = put(path, DEARER);
        assertThat(second.statusCode()).isEqualTo(200);
        assertThat(Http.json(second).get("regrade").isNull())
                .as("no one has submitted")
                .isTrue();
        assertThat(score(Site.created(site.api("ann").upload(path + "/submissions", "a.jar", Contest.right()))))
                .isEqualTo(6);
    }

    @Test
    void nothingChangesUntilItIsAppliedAndUndoPutsAllBack() {
        long ann = site.graded("ann", assignment, Contest.right());
        site.graded("bob", assignment, Contest.wrong());
        site.services.overrides.override(
                site.member("ta"), assignment, site.account("bob"), "", "1.5", "Nearly", false, null);
        long id = publish(DEARER);

        JsonNode preview = ready(id);
        assertThat(preview.get("changes"))
                .hasSize(2)
                .first()
                .asString()
                .contains("\"login\":\"ann\"", "\"before\":2.0,\"after\":6.0");
        assertThat(preview.get("verdicts").toString())
                .contains("{\"before\":\"ACCEPTED\",\"after\":\"ACCEPTED\",\"count\":3}");
        assertThat(score(ann)).isEqualTo(2);
        assertThat(notices("ann")).isEmpty();

        apply(id);
        assertThat(step(id, "apply").statusCode()).as("a double click").isEqualTo(200);
        assertThat(score(ann)).isEqualTo(6);
        assertThat(site.grade("bob", assignment).total())
                .as("an override survives")
                .isEqualTo(1.5);
        assertThat(notices("ann"))
                .singleElement()
                .asString()
                .contains("from 2 / 6 to 6 / 10", "The points were wrong.");

        assertThat(Http.json(step(id, "undo")).get("status").asText()).isEqualTo("undone");
        assertThat(score(ann)).isEqualTo(2);
        assertThat(site.services.assignments.get(assignment.id()).versionId()).isEqualTo(assignment.versionId());
        assertThat(notices("ann")).last().asString().contains("from 6 / 10 to 2 / 6");
        assertThat(step(id, "apply").statusCode()).isEqualTo(409);
    }

    /** Applies a regrade, and holds its transaction open until an upload on the old version waits for it or is stored. */
    private long uploadWhileApplying(long regrade, String login) {
        Member student = site.member(login);
        byte[] jar = Contest.right();
        var files = List.of(new SubmissionReceiver.Chosen("a.jar", jar.length, () -> new ByteArrayInputStream(jar)));
        FutureTask<Long> upload = new FutureTask<>(
                () -> site.services.receiver.receive(student, assignment, Assignment.CODE, files, Instant.now()));
        Thread uploader = new Thread(upload);
        // The audit entry is the transaction's last statement, and asks for the time.
        InstantSource pause = () -> {
            uploader.start();
            await().atMost(Duration.ofMinutes(1)).until(() -> upload.isDone() || waitsToWrite(uploader));
            return Instant.now();
        };
        Regrades usual = site.services.regrades;
        AuditLog pausing = new AuditLog(site.sql, pause.withZone(ZoneOffset.UTC));
        new Regrades(
                        usual.database(),
                        usual.assignments(),
                        usual.versions(),
                        usual.queue(),
                        usual.previews(),
                        usual.regradeSwitch(),
                        pausing,
                        usual.clock())
                .apply(site.member("admin"), regrade);
        return assertDoesNotThrow(() -> upload.get(1, TimeUnit.MINUTES));
    }

    private boolean waitsToWrite(Thread thread) {
        return site.services.database.isPostgres()
                ? site.sql.fetchExists(
                        DSL.table("pg_stat_activity"),
                        DSL.condition("datname = current_database() and wait_event_type = 'Lock'"))
                : Arrays.stream(thread.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().endsWith(".OneWriter"));
    }

    @Test
    void anUploadThatArrivesMeanwhileEndsUpOnWhicheverVersionIsInForce() {
        site.graded("ann", assignment, Contest.right());
        long id = publish(DEARER);
        long during = site.graded("bob", assignment, Contest.right());
        assertThat(score(during)).isEqualTo(2);

        ready(id);
        List<Long> all = new ArrayList<>(List.of(uploadWhileApplying(id, "cyd")));
        all.addAll(List.of(during, site.upload("ann", assignment, Contest.right())));
        assertThat(all).allSatisfy(submission -> assertThat(score(submission)).isEqualTo(6));
        assertThat(notices("bob")).singleElement().asString().contains("graded again");

        step(id, "undo");
        assertThat(all).allSatisfy(submission -> assertThat(score(submission)).isEqualTo(2));
    }

    @Test
    void aDoubleClickMakesOneRegradeAndCancellingChangesNothing() {
        long submission = site.graded("ann", assignment, Contest.right());
        long grading =
                site.sql.fetchSingle(SUBMISSION, SUBMISSION.ID.eq(submission)).getGradingInForce();
        List<HttpResponse<String>> replies = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> start(""), work -> new Thread(work).start()))
                .limit(4)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        assertThat(replies).extracting(HttpResponse::statusCode).containsExactlyInAnyOrder(201, 200, 200, 200);
        long id = site.services.regrades.all(assignment).get(0).id();
        assertThat(replies).allMatch(reply -> Http.json(reply).get("id").asLong() == id);

        assertThat(Http.json(step(id, "cancel")).get("status").asText()).isEqualTo("cancelled");
        assertThat(step(id, "apply").statusCode()).isEqualTo(409);
        assertThat(step(id, "undo").statusCode()).isEqualTo(409);
        assertThat(site.sql
                        .fetchSingle(SUBMISSION, SUBMISSION.ID.eq(submission))
                        .getGradingInForce())
                .isEqualTo(grading);
        assertThat(start("").statusCode()).isEqualTo(201);
    }

    @Test
    void aScopeTakesOneSubmissionAStudentATaskOrAVerdict() {
        long one = site.graded("ann", assignment, Contest.right());
        site.graded("ann", assignment, Contest.wrong());
        site.graded("bob", assignment, Contest.wrong());
        Map.of(
                        "submission=" + one,
                        1,
                        "student=ANN",
                        2,
                        "task=second",
                        3,
                        "verdict=EXCEPTION",
                        2,
                        "student=bob&task=first&verdict=exception",
                        1)
                .forEach((form, count) -> {
                    JsonNode regrade = Http.json(start(form));
                    assertThat(regrade.get("total").asInt()).as(form).isEqualTo(count);
                    step(regrade.get("id").asLong(), "cancel");
                });
        assertThat(start("task=second&verdict=EXCEPTION").body()).contains("No graded submission fits");
        assertThat(start("student=nobody").statusCode()).isEqualTo(422);
        assertThat(start("{\"task\": \"second\"}").body()).contains("not as JSON");
    }

    @Test
    void regradingOneTaskLeavesTheOthersAsTheyWere() {
        long id = site.graded("ann", assignment, Contest.wrong());
        // Stands for a judge that has been mended since: the same submission now runs differently.
        site.sql
                .update(SUBMISSION)
                .set(SUBMISSION.CONTENT, StoredFiles.put(site.sql, Contest.right()))
                .where(SUBMISSION.ID.eq(id))
                .execute();

        long second = Site.created(start("task=second"));
        apply(second);
        assertThat(score(id)).isEqualTo(1);
        long first = Site.created(start("task=first"));
        apply(first);
        assertThat(score(id)).isEqualTo(2);
        assertThat(step(second, "undo").body()).contains("Regrade " + first + " builds on this one");
    }

    @Test
    void aChangeToHiddenResultsAloneTellsNoStudent() {
        site.graded("ann", assignment, Contest.jar(1, 0));
        long id = publish(Contest.yaml("").replace("Secret: 1", "Secret: 0"));

        assertThat(ready(id).get("changes")).hasSize(1);
        apply(id);
        assertThat(site.grade("ann", assignment).total()).isEqualTo(2);
        assertThat(notices("ann")).isEmpty();
    }

    @Test
    void aNewerVersionTakesThePlaceOfAnOpenRegrade() {
        long submission = site.graded("ann", assignment, Contest.right());
        long stale = publish(DEARER);
        apply(publish(DEARER.replace("points: 3", "points: 5")));

        assertThat(step(stale, "apply").statusCode()).isEqualTo(409);
        assertThat(score(submission)).isEqualTo(10);
    }

    @Test
    void aVersionThatChangesNoTaskNeedsNoRegradeAndEarlierOnesCanStillBeUndone() {
        long submission = site.graded("ann", assignment, Contest.right());
        long open = publish(DEARER);
        assertThat(onVersion("1/statement", "statement", "x".repeat(100_001)).body())
                .contains("at most 100,000 characters", "x".repeat(100_001));
        onVersion("1/statement", "statement", "\u4e16".repeat(100_000));
        assertThat(site.browser("admin")
                        .get(Site.page(assignment) + "/versions/3")
                        .body())
                .contains("no regrade is needed", "Regrade " + open);
        onVersion("3/publish", "reason", "A typo.");
        assertThat(site.services.regrades.get(open).state()).isEqualTo(Regrade.State.CANCELLED);
        assertThat(notices("cyd")).containsExactly("The statement has changed: A typo.");

        onVersion("2/publish");
        long dearer = Regrades.open(site.sql, assignment.id()).orElseThrow();
        apply(dearer);
        long again = Http.json(start("")).get("id").asLong();
        int gradings = site.sql.fetchCount(GRADING);
        onVersion("2/statement", "statement", "Other words.");
        onVersion("4/publish");
        assertThat(List.of(ordinalInForce(), score(submission))).isEqualTo(List.of(4, 6.0));

        apply(again);
        step(again, "undo");
        assertThat(List.of(ordinalInForce(), score(submission))).isEqualTo(List.of(4, 6.0));
        step(dearer, "undo");
        assertThat(List.of(ordinalInForce(), score(submission))).isEqualTo(List.of(3, 2.0));
        assertThat(site.sql.fetchCount(GRADING)).isEqualTo(gradings);
    }

    private HttpResponse<String> onVersion(String path, String... fields) {
        return site.browser("admin").submit(Site.page(assignment) + "/versions/" + path, fields);
    }

    private int ordinalInForce() {
        return site.services.versions.ordinal(
                site.services.assignments.get(assignment.id()).versionId());
    }

    @Test
    void correctingASetDoesNotRedrawItsHiddenInstances() {
        String yaml =
                "{title: %s, tasks: [{id: a, class: A, kind: solver, algorithm: astar, points: 1, instances: [{puzzle: '1 2 3 / 4 5 _', random: 9, hidden: true}]}]}";
        BiFunction<String, String, List<Definition>> drawn = (slug, title) -> {
            assertThat(put("/api/v1" + Site.COURSE + "/assignments/" + slug, yaml.formatted(title))
                            .statusCode())
                    .isIn(200, 201);
            long version = site.services
                    .assignments
                    .visibleTo(site.member("ta"), slug)
                    .orElseThrow()
                    .versionId();
            assertThat(site.services.versions.set(version).title()).isEqualTo(title);
            return site.services.versions.set(version).tasks().get(0).instances().stream()
                    .map(Instance::definition)
                    .toList();
        };

        assertThat(drawn.apply("drawn", "Before"))
                .isEqualTo(drawn.apply("drawn", "After"))
                .isNotEqualTo(drawn.apply("another", "Before"));
    }

    @Test
    void aVersionThatDropsOrRescalesAWrittenTaskSaysWhatThatDoesToItsMarks() {
        site.services.marking.mark(
                site.services
                        .results
                        .find(site.member("ta"), site.uploadPdf("ann", assignment))
                        .orElseThrow(),
                "3.5",
                "",
                "");
        assertThat(ready(publish(Contest.yaml("").replace("report", "essay")))
                        .get("warnings")
                        .toString())
                .contains("no part report", "marks (1)");

        long id = publish(Contest.yaml("").replace("points: 4", "points: 2"));
        assertThat(ready(id).get("warnings").toString()).contains("from 4 to 2 points");
        apply(id);
        assertThat(site.grade("ann", assignment).unmarked()).hasSize(1);
    }

    @Test
    void aNewTaskOrMaximumIsPreviewedAndToldThoughNoPointsMove() {
        site.graded("ann", assignment, Contest.right());
        long id = publish(Contest.yaml("") + "  - {id: essay, kind: written, points: 2}\n");
        assertThat(ready(id).get("changes")).hasSize(1);
        assertThat(site.browser("ta").get("/regrades/" + id).body())
                .contains("Score changes: 1", "2 / 6", "2 / 8", "New task: essay.");
        apply(id);
        assertThat(notices("ann")).singleElement().asString().contains("from 2 / 6 to 2 / 8", "New task: essay.");
        assertThat(notices("bob")).singleElement().asString().contains("now out of 8, not 6", "New task: essay.");
        step(id, "undo");
        assertThat(notices("bob")).last().asString().contains("Removed task: essay.");
    }

    @Test
    void aBonusTaskIsToldEvenBeforeAnyoneHasSubmitted() {
        put(Site.api(assignment), Contest.yaml("") + "  - {id: extra, kind: written, points: 2, bonus: true}\n");
        assertThat(notices("cyd"))
                .singleElement()
                .asString()
                .contains("New task: extra.")
                .doesNotContain("out of");
    }

    @Test
    void onlyAnAdministratorSwitchesTheVersionAndIsAskedFirst() {
        site.graded("ann", assignment, Contest.right());
        long id = publish(DEARER);
        String page = "/regrades/" + id;
        assertThat(ready(id).get("startedBy").asText()).isEqualTo("admin");
        HttpResponse<String> clash = site.browser("ta").submit(Site.page(assignment) + "/regrades");
        assertThat(clash.statusCode()).isEqualTo(409);
        assertThat(clash.body()).contains("begun by Ada Admin to change the problem set");
        assertThat(site.browser("ta").get(page + "?confirm=apply").body())
                .contains("Ada Admin", "Only an administrator")
                .doesNotContain("/apply");
        assertThat(site.api("ta").post("/api/v1" + page + "/apply", "").statusCode())
                .isEqualTo(403);
        assertThat(site.browser("admin").get(page).body())
                .contains("?confirm=apply")
                .doesNotContain(page + "/apply");
        assertThat(site.browser("admin").get(page + "?confirm=apply").body())
                .contains("Version 2 comes into force", page + "/apply");
        apply(id);
        assertThat(site.browser("ta").submit(page + "/undo").statusCode()).isEqualTo(403);
        assertThat(site.browser("admin").get(page + "?confirm=undo").body()).contains("Version 1 comes into force");

        long own = Site.created(start(""));
        ready(own);
        assertThat(site.api("ta").post("/api/v1/regrades/" + own + "/apply", "").statusCode())
                .isEqualTo(200);
    }
}
