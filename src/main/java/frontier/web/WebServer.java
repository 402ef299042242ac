package frontier.web;

import frontier.app.Features;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.staticfiles.Location;
import java.util.Map;
import java.util.Set;

/** Serves the pages and the API. */
public final class WebServer implements AutoCloseable {
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
                    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self';"
                            + " frame-ancestors 'none'; object-src 'none'",
            "X-Content-Type-Options", "nosniff",
            "Referrer-Policy", "same-origin",
            // Lab computers are shared, and results change.
            "Cache-Control", "no-store");

    private final Javalin javalin;

    /** Starts listening. Port 0 takes any free one. */
    public WebServer(Features features, String host, int port) {
        javalin = Javalin.create(config -> configure(config, features)).start(host, port);
    }

    private static void configure(JavalinConfig config, Features features) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.jetty.multipartConfig.cacheDirectory(features.folder.scratch().toString());
        config.jetty.multipartConfig.maxInMemoryFileSize(64, SizeUnit.KB);
        config.jetty.multipartConfig.maxFileSize(Forms.MOST_REQUEST_BYTES, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxTotalRequestSize(Forms.MOST_REQUEST_BYTES, SizeUnit.BYTES);
        serveFiles(config, "/static", "static");
        serveFiles(config, "/pico", "META-INF/resources/webjars/picocss__pico/2.1.1");

        Templates templates = new Templates();
        Lookups lookups = new Lookups(features.assignments, features.results, features.inbox);
        config.routes.before(ctx -> HEADERS.forEach(ctx::header));
        config.routes.beforeMatched(new Gate(features.credentials, features.courses)::check);
        new Errors(templates).register(config.routes);
        new Api(lookups, features.pool).register(config.routes);
        new SignInPages(features.accounts, features.credentials, templates).register(config.routes);
        new CoursePages(features, lookups, templates).register(config.routes);
        new SubmissionPages(lookups, templates).register(config.routes);
    }

    private static void serveFiles(JavalinConfig config, String path, String resourceFolder) {
        config.staticFiles.add(files -> {
            files.hostedPath = path;
            files.directory = resourceFolder;
            files.location = Location.CLASSPATH;
            files.roles = Set.of(Access.ANYONE);
            files.headers = Map.of("Cache-Control", "max-age=600");
        });
    }

    public int port() {
        return javalin.port();
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
