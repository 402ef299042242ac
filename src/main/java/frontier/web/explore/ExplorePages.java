package frontier.web.explore;

import frontier.teaching.assignment.SetVersions;
import frontier.teaching.grading.recording.Recordings;
import frontier.teaching.submission.Results;
import frontier.web.http.PathResolver;
import frontier.web.http.Templates;
import io.javalin.config.RoutesConfig;

/** Replays and the oracle. */
public final class ExplorePages {
    private final ReplayPages replays;
    private final OraclePage oracle;

    public ExplorePages(
            SetVersions versions, Results results, Recordings recordings, PathResolver resolver, Templates templates) {
        replays = new ReplayPages(versions, results, resolver, templates, new ReplayCache(recordings));
        oracle = new OraclePage(versions, resolver, templates);
    }

    public void register(RoutesConfig routes) {
        replays.register(routes);
        oracle.register(routes);
    }
}
