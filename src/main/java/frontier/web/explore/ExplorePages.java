package frontier.web.explore;

import frontier.app.Features;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import io.javalin.config.RoutesConfig;

/** Replays and the oracle. */
public record ExplorePages(Features features, Lookups lookups, Templates templates) {
    public void register(RoutesConfig routes) {}
}
