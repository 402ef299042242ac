package frontier.web.explore;

import frontier.app.Features;
import frontier.recording.Recordings;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import io.javalin.config.RoutesConfig;

/** Replays and the oracle. */
public final class ExplorePages {
    private final ReplayPages replays;
    private final OraclePage oracle;

    public ExplorePages(Features features, Lookups lookups, Templates templates) {
        Films films = new Films(new Recordings(features.database, features.versions, features.judge, features.heap));
        replays = new ReplayPages(features.versions, features.results, lookups, templates, films);
        oracle = new OraclePage(features.versions, lookups, templates);
    }

    public void register(RoutesConfig routes) {
        replays.register(routes);
        oracle.register(routes);
    }
}
