package frontier.web;

import static java.util.Objects.requireNonNull;

import frontier.web.http.Access;
import frontier.web.http.Errors;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Serves the scripts and styles that are inside the jar. Javalin's own way opens the jar as a file system once for each folder,
 * which takes a fifth of a 512 MB heap.
 */
final class StaticFiles {
    private static final String WEBJARS = "/META-INF/resources/webjars/";
    private static final Map<String, String> FOLDERS = Map.of(
            "/static", "/static",
            "/pico", WEBJARS + "picocss__pico/2.1.1",
            "/htmx", WEBJARS + "htmx.org/2.0.10",
            "/htmx-sse", WEBJARS + "htmx-ext-sse/2.2.2",
            "/katex", WEBJARS + "katex/0.18.11",
            "/chart", WEBJARS + "chart.js/4.5.1");
    private static final Map<String, String> TYPES = Map.of(
            "js",
            "text/javascript",
            "mjs",
            "text/javascript",
            "css",
            "text/css",
            "svg",
            "image/svg+xml",
            "map",
            "application/json",
            "woff2",
            "font/woff2");

    private StaticFiles() {}

    static void register(RoutesConfig routes) {
        FOLDERS.forEach((path, folder) -> routes.get(path + "/<file>", ctx -> serve(ctx, folder), Access.ANYONE));
    }

    private static void serve(Context ctx, String folder) throws IOException {
        String file = ctx.pathParam("file");
        String type = TYPES.get(StringUtils.substringAfterLast(file, '.'));
        boolean plain = type != null && file.matches("[\\w./-]+") && !file.contains("..");
        try (InputStream in = plain ? StaticFiles.class.getResourceAsStream(folder + "/" + file) : null) {
            if (in == null) {
                throw Errors.notFound();
            }
            byte[] content = in.readAllBytes();
            // Javalin answers 304 where the request has this tag.
            ctx.contentType(file.endsWith(".woff2") ? requireNonNull(type) : type + "; charset=utf-8")
                    .header("Cache-Control", "max-age=600")
                    .header("ETag", '"' + DigestUtils.sha256Hex(content) + '"')
                    .result(content);
        }
    }
}
