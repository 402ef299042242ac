package frontier.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.teaching.assignment.Assignment;
import frontier.testing.Contest;
import frontier.testing.Crowd;
import frontier.testing.Http;
import frontier.testing.JarServer;
import frontier.testing.Site;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pages of a course with 5,000 students and 100,000 submissions, and of one with a tenth of each. Students work in pairs, and spend late days. */
final class PagesAtScale {
    private static final int WARM_UPS = 30;
    private static final int ROUNDS = 41;
    private static final int SLOW_EVERY = 4;

    private PagesAtScale() {}

    static void compare(Path scratch) throws Exception {
        Map<String, Double> small = measure(scratch.resolve("small"), 500);
        measure(scratch.resolve("large"), 5000)
                .forEach((page, millis) ->
                        Figures.print(page + ", 5,000 students", millis, "500", small.get(page), "ms"));
    }

    private static Map<String, Double> measure(Path folder, int students) throws Exception {
        Assignment assignment;
        String student;
        String token;
        String staff;
        try (Site site = new Site(JarServer.dataIn(folder), Map.of()).grading()) {
            assignment = site.assign(Contest.set());
            fill(site, assignment, students);
            student = site.services.credentials.startSession(site.account("bob"));
            token = site.token("bob");
            staff = site.services.credentials.startSession(site.account("ta"));
        }
        try (JarServer server = new JarServer(folder, Map.of(), "serve")) {
            Http own = new Http(server.port(), "").withSession(student);
            Http ta = new Http(server.port(), "").withSession(staff);
            Http api = new Http(server.port(), token);
            Map<String, List<Double>> samples = new LinkedHashMap<>();
            for (int round = -WARM_UPS; round < ROUNDS; round++) {
                // Each round follows a new grading, so that no page can just be served again.
                long id = Site.created(api.upload(Site.api(assignment) + "/submissions", "a.jar", Contest.jar(2, 1)));
                api.report(id);
                Thread.sleep(round < 0 ? 0 : 700);
                Map<String, Double> times = new LinkedHashMap<>();
                times.put("Leaderboard", load(own, Site.page(assignment) + "/leaderboards/first"));
                times.put("Result", load(own, "/submissions/" + id));
                times.put("Assignment", load(own, Site.page(assignment)));
                times.put("Home", load(own, "/"));
                times.put("Gradebook", load(ta, Site.page(assignment) + "/gradebook"));
                // These read every submission, and so take fewer rounds.
                if (round % SLOW_EVERY == 0) {
                    times.put("Gradebook, searched", load(ta, Site.page(assignment) + "/gradebook?search=student+12"));
                    for (String filter : List.of("missing", "late", "short")) {
                        times.put(
                                "Gradebook, " + filter,
                                load(ta, Site.page(assignment) + "/gradebook?filter=" + filter));
                    }
                    times.put("Teams", load(ta, Site.page(assignment) + "/teams"));
                    times.put("Late days", load(ta, Site.COURSE + "/late-days"));
                    times.put("Export page", load(ta, Site.COURSE + "/export"));
                    for (String format : List.of("plain", "canvas")) {
                        times.put("Export, " + format, load(ta, Site.COURSE + "/grades.csv?format=" + format));
                    }
                }
                if (round >= 0) {
                    times.forEach((page, millis) -> samples.computeIfAbsent(page, any -> new ArrayList<>())
                            .add(millis));
                }
            }
            assertThat(server.log()).doesNotContain("OutOfMemoryError", "ERROR");
            Map<String, Double> medians = new LinkedHashMap<>();
            samples.forEach((page, times) -> medians.put(page, Figures.median(times)));
            return medians;
        }
    }

    static double load(Http reader, String path) throws Exception {
        return Figures.millis(() -> assertThat(reader.get(path).statusCode()).isEqualTo(200));
    }

    private static void fill(Site site, Assignment assignment, int students) {
        LargeCourse course = new LargeCourse(site, Crowd.enrol(site, students));
        List<Long> models = LargeCourse.gradeModels(site, assignment);
        course.setTerms(assignment);
        site.services.teamAssigning.importFile(
                site.member("ta"), site.services.assignments.get(assignment.id()), "teams.csv", course.pairs(), false);
        course.upload(models, LargeCourse.SUBMISSIONS_EACH);
    }
}
