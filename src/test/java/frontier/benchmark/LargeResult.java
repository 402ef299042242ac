package frontier.benchmark;

import frontier.testing.Http;
import frontier.testing.JarServer;
import frontier.testing.Java;
import frontier.testing.Sets;
import frontier.testing.Site;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The pages of a result with 50,000 instances, which is the most that a set may have, and of one with a tenth as many. */
final class LargeResult {
    private static final int WARM_UPS = 5;
    private static final int ROUNDS = 11;

    private LargeResult() {}

    static void compare(Path scratch) throws Exception {
        List<Long> ids = new ArrayList<>();
        String session;
        try (Site site = new Site(JarServer.dataIn(scratch), Map.of()).grading()) {
            for (int thousands : List.of(50, 5)) {
                ids.add(site.graded("ann", site.assign(Sets.thousands(thousands)), Java.jar(Sets.TEXTBOOK)));
            }
            session = site.services.credentials.startSession(site.account("ta"));
        }
        try (JarServer server = new JarServer(scratch, Map.of(), "serve")) {
            Http staff = new Http(server.port(), "").withSession(session);
            for (String page : List.of("", "/plots", "/plots.json")) {
                Figures.print(
                        "/submissions/ID" + page + ", 50,000 instances",
                        median(staff, "/submissions/" + ids.get(0) + page),
                        "5,000",
                        median(staff, "/submissions/" + ids.get(1) + page),
                        "ms");
            }
        }
    }

    private static double median(Http reader, String path) throws Exception {
        List<Double> samples = new ArrayList<>();
        for (int round = 0; round < WARM_UPS + ROUNDS; round++) {
            samples.add(PagesAtScale.load(reader, path));
        }
        return Figures.median(samples.subList(WARM_UPS, samples.size()));
    }
}
