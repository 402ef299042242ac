package frontier.web.sets;

import frontier.engine.extension.Catalog;
import frontier.engine.extension.Domain;
import frontier.engine.extension.Picture;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.extension.RouteDrawing;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.engine.viewer.StatePictures;
import frontier.platform.database.DataFolder;
import frontier.space.Definition;
import frontier.teaching.assignment.SetVersions;
import frontier.web.http.Access;
import frontier.web.http.Downloads;
import frontier.web.http.Errors;
import frontier.web.http.PathResolver;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a version's page the picture of any of its instances, hidden ones included. */
public record DrawingPages(Catalog catalog, DataFolder folder, SetVersions versions, PathResolver resolver) {
    /** {@code path} has only the start. {@code routes} are for a task whose answers are routes. */
    record Drawing(
            Picture picture, List<int[]> path, @Nullable RouteDrawing routes) {}

    public void register(RoutesConfig routes) {
        routes.get(VersionPages.VERSION + "/drawings/{task}/{n}", this::send, Access.STAFF);
    }

    private void send(Context ctx) throws IOException {
        long version = VersionPages.sound(resolver.version(ctx)).id();
        Task task = versions.set(version).codeTasks().stream()
                .filter(one -> one.id().equals(ctx.pathParam("task")))
                .findFirst()
                .orElseThrow(Errors::notFound);
        Definition problem = task.instances().stream()
                .skip(PathResolver.number(ctx, "n"))
                .findFirst()
                .map(Instance::definition)
                .orElseThrow(Errors::notFound);
        Domain<Definition> domain = catalog.domainOf(problem);
        Picture picture = domain.picture(problem);
        List<int[]> start = new StatePictures(domain, picture, problem.open()).following(List.of());
        Optional<RouteDrawing> routes =
                catalog.kindOf(task).drawing(task, problem, List::of, new ReferenceSearches(catalog));
        Downloads.sendJson(ctx, folder, new Drawing(picture, start, routes.orElse(null)));
    }
}
