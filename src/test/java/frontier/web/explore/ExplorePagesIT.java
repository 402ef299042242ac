package frontier.web.explore;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.RECORDING;
import static frontier.platform.database.schema.Tables.SUBMISSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import frontier.common.Zips;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.trace.Recording;
import frontier.platform.database.StoredFiles;
import frontier.teaching.grading.recording.Recordings;
import frontier.testing.Http;
import frontier.testing.Java;
import frontier.web.http.RateLimit;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Replays and the oracle over HTTP, with a real database and real locked JVMs. */
class ExplorePagesIT {
    @RegisterExtension
    static final ExploreSite SITE = new ExploreSite();

    private static Http owner;

    @BeforeAll
    static void signIn() {
        owner = SITE.signedIn("student1");
    }

    private static JsonNode replay(Http reader, long submission, String instance) {
        String path = "/submissions/" + submission + "/replay/" + instance + "/data";
        return await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofMinutes(1))
                .until(() -> Http.json(reader.get(path)), replay -> !replay.has("pending"));
    }

    private static JsonNode replay(String instance) {
        return replay(owner, SITE.submission, instance);
    }

    private static List<String> marks(JsonNode replay) {
        return replay.get("marks")
                .valueStream()
                .map(mark ->
                        mark.get("state").asText() + ": " + mark.get("label").asText())
                .toList();
    }

    private static long gradingOf(long submission) {
        return SITE.services
                .database
                .sql()
                .fetchSingle(SUBMISSION, SUBMISSION.ID.eq(submission))
                .getGradingInForce();
    }

    private static long gradedExpansions(long submission, String task, int index) {
        return SITE.services.reports.read(gradingOf(submission)).tasks().stream()
                .filter(report -> report.id().equals(task))
                .findFirst()
                .orElseThrow()
                .instances()
                .get(index)
                .expansions();
    }

    @Test
    void anEarlyStopOpensAtTheLastExpansion() {
        JsonNode replay = replay("biastar/1");
        assertThat(replay.get("faultAt").asInt()).isEqualTo(2);
        assertThat(marks(replay)).containsExactly("M: Completed a path of cost 10", "M: Still open with f = 1");
        assertThat(replay.at("/yours/calls/side")).hasToString("[0,1]");
        assertThat(replay.at("/yours/path")).hasSize(3);
        assertThat(replay.at("/reference/path")).hasSize(4);
    }

    @Test
    void aWrongOrderMarksTheStateTakenAndTheOneThatWaited() {
        JsonNode replay = replay("astar/1");
        assertThat(marks(replay))
                .satisfiesExactly(
                        taken -> assertThat(taken).contains("Taken with f = "),
                        open -> assertThat(open).contains("Still open with f = "));
        int call = replay.get("faultAt").asInt() - 1;
        assertThat(replay.at("/yours/calls/place/" + call)).isEqualTo(replay.at("/marks/0/pose/0"));
        assertThat(owner.get(SITE.replay("astar/1")).body()).contains("Expansion " + (call + 1) + " took");
    }

    @Test
    void aHeuristicShowsItsCounterexampleAndItsHeat() {
        JsonNode replay = replay("double/1");
        assertThat(marks(replay)).containsExactly("(4, 0): Estimate 2, true distance 1");
        assertThat(replay.at("/heat/cell")).hasSize(21);
        assertThat(replay.at("/heat/estimate/0").asDouble()).isEqualTo(10);
        assertThat(replay.at("/heat/distance/0").asDouble()).isEqualTo(8.5);
        assertThat(replay.at("/yours/calls/place")).hasSize((int) gradedExpansions(SITE.submission, "double", 0));
    }

    @Test
    void actionsAreShownAsFarAsTheyCanBeDone() {
        JsonNode replay = replay("planner/1");
        assertThat(replay.at("/yours/path")).hasToString("[[9],[10],[11]]");
        assertThat(marks(replay)).containsExactly("(3, 1) with food [(6, 1)]: North cannot be done here");
        assertThat(replay.at("/reference/path")).hasSize(6);
        assertThat(replay("slider/1").at("/yours/path/6")).hasToString("[1,2,3,4,5,0]");
    }

    @Test
    void aRunWithNoAnswerShowsWhatThereIs() {
        assertThat(replay("throwing/1").at("/yours/calls/place")).hasToString("[9,10,11]");
        JsonNode endless = replay("endless/1");
        assertThat(endless.at("/yours/calls/place")).hasSize(Recording.MOST_CALLS);
        assertThat(endless.at("/notes/0").asText())
                .isEqualTo("Only the first 200,000 of your 1,000,000 expansions are shown.");
        JsonNode absent = replay("absent/1");
        assertThat(absent.at("/notes/0").asText()).contains("did not run");
        assertThat(absent.at("/reference/path")).hasSize(2);
    }

    @Test
    void onlyFirstFailuresAreStoredAndTheyAreSmall() {
        var rows = SITE.services.database.sql().fetch(RECORDING, RECORDING.GRADING_ID.eq(gradingOf(SITE.submission)));
        assertThat(rows.getValues(RECORDING.TASK))
                .containsExactlyInAnyOrder(
                        "biastar",
                        "astar",
                        "double",
                        "throwing",
                        "planner",
                        "far",
                        "beeline",
                        "detour",
                        "eager",
                        "endless");
        assertThat(rows).allMatch(row -> row.getContent().length < 2000);
        assertThat(rows.getValues(RECORDING.INSTANCE_INDEX)).containsExactlyInAnyOrder(-1, -1, 0, 0, 0, 0, 0, 0, 0, -1);
    }

    @Test
    void aRunIsMadeAgainAsItWasGradedEvenByARegradeOfOneTask() {
        long submission = SITE.submit("student2");
        Http student = SITE.signedIn("student2");
        long among = gradedExpansions(submission, "hashing", 1);
        assertThat(among).isGreaterThan(gradedExpansions(submission, "hashing", 0));
        assertThat(replay(student, submission, "hashing/2")
                        .at("/yours/allCalls")
                        .asLong())
                .isEqualTo(among);

        DSLContext sql = SITE.services.database.sql();
        long base = gradingOf(submission);
        long version = sql.fetchSingle(GRADING, GRADING.ID.eq(base)).getVersionId();
        long regrade = sql.transactionResult(inside -> SITE.services
                .queue
                .addReruns(inside.dsl(), Map.of(submission, base), version, "hashing")
                .get(submission));
        SITE.services.queue.wake();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> sql.fetchSingle(GRADING, GRADING.ID.eq(regrade)).getScore() != null);
        sql.update(SUBMISSION)
                .set(SUBMISSION.GRADING_IN_FORCE, regrade)
                .where(SUBMISSION.ID.eq(submission))
                .execute();
        long alone = gradedExpansions(submission, "hashing", 1);
        assertThat(alone).isNotEqualTo(among);
        assertThat(replay(student, submission, "hashing/2")
                        .at("/yours/allCalls")
                        .asLong())
                .isEqualTo(alone);
        assertThat(marks(replay(student, submission, "biastar/1"))).hasSize(2);
    }

    @Test
    void aRunThatDoesNotRepeatIsNotShown() {
        long submission = SITE.submit("student3");
        DSLContext sql = SITE.services.database.sql();
        byte[] other = Zips.pack(Java.compile(Map.of("Hashing.java", Java.solver("Hashing", "", ""))));
        sql.update(SUBMISSION)
                .set(SUBMISSION.CONTENT, StoredFiles.put(sql, other))
                .where(SUBMISSION.ID.eq(submission))
                .execute();
        sql.update(RECORDING)
                .set(RECORDING.CONTENT, new byte[] {99})
                .where(RECORDING.GRADING_ID.eq(gradingOf(submission)), RECORDING.TASK.eq("astar"))
                .execute();
        Http student = SITE.signedIn("student3");
        for (String instance : List.of("hashing/1", "astar/1")) {
            JsonNode replay = replay(student, submission, instance);
            assertThat(replay.at("/yours/calls/place")).isEmpty();
            assertThat(replay.at("/notes/0").asText()).contains("did not do what it did when it was graded");
        }
        assertThat(marks(replay(student, submission, "biastar/0")))
                .as("a stored one needs no run")
                .hasSize(2);
    }

    @Test
    void aNewRunNeedsAdmissionAndServesItsWholeTask() {
        Recordings recordings =
                new Recordings(SITE.services.database, SITE.services.versions, SITE.services.judge, SITE.services.heap);
        long grading = gradingOf(SITE.submission);
        List<InstanceReport> graded =
                SITE.services.reports.read(grading).tasks().get(2).instances();
        RateLimit once = new RateLimit(1, Duration.ofHours(1), "Enough.");
        BiFunction<String, Integer, Recordings.Search> find = (task, index) ->
                recordings.find(grading, task, index, graded.get(index), Duration.ofMinutes(1), () -> once.take("me"));
        assertThat(find.apply("hashing", 0)).isInstanceOf(Recordings.Search.Found.class);
        assertThat(find.apply("hashing", 1)).isInstanceOf(Recordings.Search.Found.class);
        assertThatThrownBy(() -> find.apply("slider", 0)).hasMessageStartingWith("Enough.");
    }

    @Test
    void aHiddenInstanceHasNoAddressAndAnotherStudentSeesNothing() {
        Http staff = SITE.signedIn("ta");
        for (Http reader : List.of(owner, staff)) {
            assertThat(reader.get(SITE.replay("biastar/1")).body())
                    .contains("&lt;b&gt;trap")
                    .doesNotContain("vault", "<b>");
            assertThat(reader.get(SITE.replay("biastar/3")).body())
                    .contains("Previous")
                    .doesNotContain("Next");
            for (String instance : List.of("hashing/0", "biastar/-1", "biastar/4", "biastar/x", "nothing/1")) {
                assertThat(reader.get(SITE.replay(instance)).statusCode()).isEqualTo(404);
                assertThat(reader.get(SITE.replay(instance + "/data")).statusCode())
                        .isEqualTo(404);
                assertThat(reader.get(ExploreSite.ASSIGNMENT + "/oracle?instance=" + instance)
                                .statusCode())
                        .isEqualTo(404);
                assertThat(reader.get(ExploreSite.ASSIGNMENT + "/oracle/picture?instance=" + instance)
                                .statusCode())
                        .isEqualTo(404);
            }
        }
        assertThat(owner.get(ExploreSite.ASSIGNMENT + "/oracle").body())
                .contains("trap")
                .doesNotContain("vault", "Secret");
        Http other = SITE.signedIn("student4");
        assertThat(other.get(SITE.replay("biastar/1")).statusCode()).isEqualTo(404);
        assertThat(other.get(SITE.replay("biastar/1/data")).statusCode()).isEqualTo(404);
    }

    @Test
    void theOracleKeepsTypedTextAsTextAndLimitsEachAccount() {
        Http student = SITE.signedIn("student5");
        String question = ExploreSite.ASSIGNMENT + "/oracle?state=%3Cscript%3E";
        assertThat(student.get(question).body())
                .contains("no state &quot;&lt;script&gt;")
                .doesNotContain("<script>");
        HttpResponse<String> refused = Stream.generate(() -> student.get(question))
                .limit(200)
                .filter(reply -> reply.statusCode() == 429)
                .findFirst()
                .orElseThrow();
        assertThat(refused.body()).contains("many questions. Try again in");
        assertThat(owner.get(question).statusCode()).isEqualTo(200);
    }
}
