package frontier.web.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import frontier.catalog.BuiltIn;
import frontier.common.Unpacker;
import frontier.common.Zips;
import frontier.engine.host.DomainHosts;
import frontier.engine.intake.Intake;
import frontier.engine.judge.Fingerprints;
import frontier.engine.problemset.SetFiles;
import frontier.engine.process.ChildJvms;
import frontier.engine.process.JudgeFault;
import frontier.own.OwnProblem;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.SetVersions;
import frontier.testing.Browsing;
import frontier.testing.Chromium;
import frontier.testing.Cli;
import frontier.testing.Http;
import frontier.testing.Java;
import frontier.testing.OnSite;
import frontier.testing.OwnDomains;
import frontier.testing.Site;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A set with a domain of its own, from {@code frontier new} to what students and staff see of it. */
class OwnDomainJourneyIT extends OnSite {
    private static final String PANCAKES = Site.COURSE + "/assignments/pancakes";

    @Test
    void aNewSetIsPublishedGradedAndExplored(@TempDir Path home) throws Exception {
        Path folder = home.resolve("pancakes");
        Cli.run("new", folder).succeeded();
        assertThat(Cli.run("new", folder).failed()).contains("is already there");
        SetFiles files = SetFiles.read(folder);
        HttpResponse<String> published =
                site.api("admin").upload("PUT", "/api/v1" + PANCAKES, "set.zip", Zips.pack(files.byPath()));
        assertThat(published.statusCode()).as(published.body()).isEqualTo(201);
        assertThat(Http.json(published).get("notes")).isEmpty();

        Map<String, byte[]> work = files.under("solutions/textbook/");
        work.putAll(files.under("solutions/counts-too-much/"));
        long id = Site.created(site.api("ann").upload("/api/v1" + PANCAKES + "/submissions", "a.zip", Zips.pack(work)));
        JsonNode report = site.api("ann").report(id);
        assertThat(report.findValuesAsText("verdict")).contains("ACCEPTED", "INADMISSIBLE");

        Map<String, byte[]> kit =
                new Unpacker(any -> true).zip("kit", site.browser("ann").download(PANCAKES + "/kit.zip"));
        assertThat(kit.get("pancakes/src/main/java/Pancakes.java"))
                .isEqualTo(Files.readAllBytes(folder.resolve("domain/Pancakes.java")));

        site.setPassword("ann");
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.newPage(site.server.port());
            Browsing.signIn(page, "ann", Site.PASSWORD);
            page.navigate("/submissions/" + id + "/replay/astar/3");
            page.waitForSelector("figcaption");
            page.fill("#step", "2");
            assertThat(page.evaluate("""
                    async () => {
                      const replay = await (await fetch(location.pathname + '/data')).json();
                      return (await import('/static/explore/rows.js')).textAt(replay.yours, 1);
                    }""")).isEqualTo("    #\n  #####\n   ###\n#########\n #######");
            Browsing.inspect(page, "replay-own-domain");
            page.navigate("/submissions/" + id + "/replay/heuristic/1");
            assertThat(page.textContent(".marks li")).contains("true distance 1", "[2, 1, 3, 4, 5]");
            Browsing.inspect(page, "replay-own-heuristic");

            page.navigate(PANCAKES + "/oracle?instance=astar/3");
            page.click("#answer a:has-text('[2, 1, 3, 5, 4]')");
            page.waitForURL("**/*flip*");
            assertThat(page.inputValue("[name=state]")).isEqualTo("flip 3");
            Browsing.inspect(page, "oracle-own-domain");
            assertThat(chromium.errors()).isEmpty();
        }
    }

    @Test
    void aFaultOfTheDomainIsForStaffAndNoVerdict() {
        Assignment assignment = site.assign(OwnDomains.set("Faulty", """
                {id: a, class: A, kind: solver, algorithm: any, points: 1, instances: [
                  {domain: Faulty, text: throws -4000}, {domain: Faulty, text: given, random: 2, hidden: true}]}"""));
        long id = site.upload(
                "bob",
                assignment,
                Zips.pack(Java.bytes(Map.of(
                        "A.java",
                        Java.solver(
                                "A",
                                "S at = problem.start(); for (int i = 0; i < 4500; i++) at = problem.successors(at).get(1).state();",
                                "")))));
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(
                                site.browser("ta").get(Site.COURSE + "/status").body())
                        .contains("Try the parked again", "domain Faulty failed", "a pothole"));
        assertThat(site.browser("bob").get("/submissions/" + id).body())
                .doesNotContain("pothole", "EXCEPTION", "Exception");
        assertThat(Http.json(site.api("bob").get("/api/v1/submissions/" + id)).findValues("verdict"))
                .isEmpty();

        assertThat(site.services
                        .versions
                        .set(assignment.versionId())
                        .tasks()
                        .get(0)
                        .instances())
                .map(instance -> ((OwnProblem) instance.definition()).code())
                .satisfies(codes -> assertThat(codes.get(1))
                        .as("what hosts a hidden instance")
                        .isNotSameAs(codes.get(0)));

        // A server whose sandbox is broken must still open the set, or it could take no upload.
        try (ChildJvms jvms = ChildJvms.temporary();
                DomainHosts broken = new DomainHosts(new Intake(jvms), heap -> {
                    throw new JudgeFault("No JVM starts");
                })) {
            SetVersions versions = new SetVersions(site.services.database, BuiltIn.with(broken));
            assertThat(Fingerprints.of(
                            versions.set(assignment.versionId()).tasks().get(0)))
                    .hasSize(3)
                    .isEqualTo(versions.references(assignment.versionId())
                            .fingerprints()
                            .get("a"));
        }
    }
}
