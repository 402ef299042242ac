package frontier.web;

import frontier.account.Secrets;
import frontier.app.Features;
import frontier.memory.HeapBudget;
import frontier.web.account.AccountPages;
import frontier.web.account.SignInPages;
import frontier.web.account.WelcomePages;
import frontier.web.api.StaffApi;
import frontier.web.api.StudentApi;
import frontier.web.course.CoursePages;
import frontier.web.course.ExportPages;
import frontier.web.course.RosterPages;
import frontier.web.explore.ExplorePages;
import frontier.web.grades.GradebookPages;
import frontier.web.grades.RegradePages;
import frontier.web.grades.StudentGradePages;
import frontier.web.http.Errors;
import frontier.web.http.Forms;
import frontier.web.http.Gate;
import frontier.web.http.HeldUploads;
import frontier.web.http.Lookups;
import frontier.web.http.RequestBodies;
import frontier.web.http.Templates;
import frontier.web.operations.ControlApi;
import frontier.web.operations.Metrics;
import frontier.web.operations.StatusPages;
import frontier.web.result.FilePages;
import frontier.web.result.LiveResults;
import frontier.web.result.PlotPages;
import frontier.web.result.ResultPages;
import frontier.web.sets.NewSetPages;
import frontier.web.sets.TermsPages;
import frontier.web.sets.VersionPages;
import frontier.web.student.AssignmentPages;
import frontier.web.student.BoardPages;
import frontier.web.student.HeldUploadPages;
import frontier.web.student.HomePage;
import frontier.web.student.Uploads;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.config.SizeUnit;
import io.javalin.security.RouteRole;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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

    /** How long a stop waits for the requests that have begun. */
    private static final Duration DRAIN_TIME = Duration.ofSeconds(15);

    /** A registered route, and the roles that it declares. */
    record Route(String method, String path, Set<RouteRole> roles) {}

    private final List<Route> routes = new ArrayList<>();
    private final String operatorSecret = Secrets.token();
    private final LiveResults live;
    private final Javalin javalin;

    /** Starts listening. Port 0 takes any free one. */
    public WebServer(Features features, String host, int port) {
        Lookups lookups = new Lookups(features);
        live = new LiveResults(features, lookups);
        javalin = Javalin.create(config -> configure(config, features, lookups)).start(host, port);
    }

    private void configure(JavalinConfig config, Features features, Lookups lookups) {
        config.events.handlerAdded(
                added -> routes.add(new Route(added.getHttpMethod().name(), added.getPath(), added.getRoles())));
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.jetty.modifyServer(server -> {
            server.setStopTimeout(DRAIN_TIME.toMillis());
            // Inside the handler that counts requests, so that a stop waits for a body that is on its way.
            server.getTail().setHandler(new RequestBodies(features));
        });
        config.router.handlerWrapper(endpoint -> ctx -> {
            try (HeapBudget.Scope memory = features.heap.open()) {
                endpoint.handler.handle(ctx);
            }
        });
        config.jetty.multipartConfig.cacheDirectory(features.folder.scratch().toString());
        config.jetty.multipartConfig.maxInMemoryFileSize(64, SizeUnit.KB);
        config.jetty.multipartConfig.maxFileSize(Forms.MOST_REQUEST_BYTES, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxTotalRequestSize(Forms.MOST_REQUEST_BYTES, SizeUnit.BYTES);
        StaticFiles.register(config.routes);
        new Proxies(features.settings).configure(config.contextResolver);
        new Metrics(features).register(config);
        register(config.routes, features, lookups);
    }

    private void register(RoutesConfig routes, Features features, Lookups lookups) {
        Templates templates = new Templates();
        Gate gate = new Gate(features, operatorSecret);
        Uploads uploads = new Uploads(features, lookups);
        routes.before(ctx -> HEADERS.forEach(ctx::header));
        routes.beforeMatched(gate::check);
        HeldUploads held = new HeldUploads(features.folder.scratch());
        new Errors(templates, held).register(routes);
        new HeldUploadPages(features, held, templates, uploads).register(routes);

        new StudentApi(features, lookups, uploads).register(routes);
        new StaffApi(features, lookups).register(routes);
        new ControlApi(features).register(routes);
        new StatusPages(features, lookups, templates).register(routes);

        new SignInPages(features, templates).register(routes);
        new WelcomePages(features, gate, templates).register(routes);
        new AccountPages(features, templates).register(routes);

        new HomePage(features, templates).register(routes);
        new AssignmentPages(features, lookups, templates, uploads).register(routes);
        new BoardPages(features, lookups, templates).register(routes);
        new ResultPages(features, lookups, templates).register(routes);
        new FilePages(features, lookups, templates).register(routes);
        new PlotPages(features, lookups, templates).register(routes);
        new ExplorePages(features, lookups, templates).register(routes);
        live.register(routes);

        new CoursePages(features, lookups, templates).register(routes);
        new RosterPages(features, lookups, templates).register(routes);
        new ExportPages(features, lookups, templates).register(routes);
        new NewSetPages(features, lookups, templates).register(routes);
        new VersionPages(features, lookups, templates).register(routes);
        new TermsPages(features, lookups, templates).register(routes);
        new GradebookPages(features, lookups, templates).register(routes);
        new StudentGradePages(features, lookups, templates).register(routes);
        new RegradePages(features, lookups, templates).register(routes);
    }

    List<Route> routes() {
        return routes;
    }

    /** Lets the command line ask this server for a backup or a password link. */
    public String operatorSecret() {
        return operatorSecret;
    }

    public int port() {
        return javalin.port();
    }

    @Override
    public void close() {
        live.close();
        javalin.stop();
    }
}
