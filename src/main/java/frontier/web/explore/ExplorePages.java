package frontier.web.explore;

import frontier.app.Services;
import frontier.teaching.grading.recording.Recordings;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import io.javalin.config.RoutesConfig;

/** Replays and the oracle. */
public final class ExplorePages {
    private final ReplayPages replays;
    private final OraclePage oracle;

    public ExplorePages(Services services, PathResolver resolver, Templates templates) {
        ReplayCache films =
                new ReplayCache(new Recordings(services.database, services.versions, services.judge, services.heap));
        replays = new ReplayPages(services.versions, services.results, resolver, templates, films);
        oracle = new OraclePage(services.versions, resolver, templates);
    }

    public void register(RoutesConfig routes) {
        replays.register(routes);
        oracle.register(routes);
    }
}
