package frontier.web.http;

import io.javalin.http.Context;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Replies that are files. */
public final class Downloads {
    private static final String POLICY = "Content-Security-Policy";
    private static final Map<String, String> TYPES = Map.of("zip", "application/zip", "csv", "text/csv; charset=utf-8");

    private Downloads() {}

    /** Makes the reply a file to save, whatever it holds. */
    public static Context attachment(Context ctx, String name) {
        return ctx.contentType(TYPES.getOrDefault(extension(name), "application/octet-stream"))
                .header("Content-Disposition", "attachment; filename=\"" + name.replaceAll("[^\\w.-]", "_") + "\"");
    }

    /** For a frame on one of our pages. The browser's own viewer shows it, apart from this site's origin. */
    public static void pdf(Context ctx, byte[] pdf) {
        ctx.contentType("application/pdf")
                .header(POLICY, "frame-ancestors 'self'")
                .result(pdf);
    }

    /** An SVG file can hold scripts, so opened by itself an image runs nothing, and is not of this origin. */
    public static void image(Context ctx, String path, byte[] image) {
        ctx.contentType("image/" + extension(path).replace("jpg", "jpeg").replace("svg", "svg+xml"))
                .header(POLICY, "default-src 'none'; style-src 'unsafe-inline'; sandbox")
                .result(image);
    }

    private static String extension(String name) {
        return StringUtils.substringAfterLast(name, '.').toLowerCase(Locale.ROOT);
    }
}
