package frontier.web;

import frontier.app.Services;
import frontier.common.memory.HeapBudget;
import frontier.teaching.account.Secrets;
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
import frontier.web.http.AccessControl;
import frontier.web.http.Errors;
import frontier.web.http.Forms;
import frontier.web.http.HeldUploads;
import frontier.web.http.PathResolver;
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
    public WebServer(Services services, String host, int port) {
        PathResolver resolver = new PathResolver(services);
        live = new LiveResults(services, resolver);
        javalin =
                Javalin.create(config -> configure(config, services, resolver)).start(host, port);
    }

    private void configure(JavalinConfig config, Services services, PathResolver resolver) {
        config.events.handlerAdded(
                added -> routes.add(new Route(added.getHttpMethod().name(), added.getPath(), added.getRoles())));
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.jetty.modifyServer(server -> {
            server.setStopTimeout(DRAIN_TIME.toMillis());
            // Inside the handler that counts requests, so that a stop waits for a body that is on its way.
            server.getTail().setHandler(new RequestBodies(services));
        });
        config.router.handlerWrapper(endpoint -> ctx -> {
            try (HeapBudget.Scope memory = services.heap.open()) {
                endpoint.handler.handle(ctx);
            }
        });
        config.jetty.multipartConfig.cacheDirectory(services.folder.scratch().toString());
        config.jetty.multipartConfig.maxInMemoryFileSize(64, SizeUnit.KB);
        config.jetty.multipartConfig.maxFileSize(Forms.MOST_REQUEST_BYTES, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxTotalRequestSize(Forms.MOST_REQUEST_BYTES, SizeUnit.BYTES);
        StaticFiles.register(config.routes);
        new Proxies(services.settings).configure(config.contextResolver);
        new Metrics(services).register(config);
        register(config.routes, services, resolver);
    }

    private void register(RoutesConfig routes, Services services, PathResolver resolver) {
        Templates templates = new Templates();
        AccessControl gate = new AccessControl(services, operatorSecret);
        Uploads uploads = new Uploads(services, resolver);
        routes.before(ctx -> HEADERS.forEach(ctx::header));
        routes.beforeMatched(gate::check);
        HeldUploads held = new HeldUploads(services.folder.scratch());
        new Errors(templates, held).register(routes);
        new HeldUploadPages(services, held, templates, uploads).register(routes);

        new StudentApi(services, resolver, uploads).register(routes);
        new StaffApi(services, resolver).register(routes);
        new ControlApi(services).register(routes);
        new StatusPages(services, resolver, templates).register(routes);

        new SignInPages(services, templates).register(routes);
        new WelcomePages(services, gate, templates).register(routes);
        new AccountPages(services, templates).register(routes);

        new HomePage(services, templates).register(routes);
        new AssignmentPages(services, resolver, templates, uploads).register(routes);
        new BoardPages(services, resolver, templates).register(routes);
        new ResultPages(services, resolver, templates).register(routes);
        new FilePages(services, resolver, templates).register(routes);
        new PlotPages(services, resolver, templates).register(routes);
        new ExplorePages(services, resolver, templates).register(routes);
        live.register(routes);

        new CoursePages(services, resolver, templates).register(routes);
        new RosterPages(services, resolver, templates).register(routes);
        new ExportPages(services, resolver, templates).register(routes);
        new NewSetPages(services, resolver, templates).register(routes);
        new VersionPages(services, resolver, templates).register(routes);
        new TermsPages(services, resolver, templates).register(routes);
        new GradebookPages(services, resolver, templates).register(routes);
        new StudentGradePages(services, resolver, templates).register(routes);
        new RegradePages(services, resolver, templates).register(routes);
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
