package frontier.web.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import frontier.common.memory.Spool;
import frontier.platform.database.DataFolder;
import frontier.platform.database.Database;
import frontier.platform.database.StoredFiles;
import io.javalin.http.Context;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jetty.ee10.servlet.HttpOutput;
import org.eclipse.jetty.util.Callback;

/** Replies that are files, or may be as large. A slow reader of one holds no thread and next to no memory. */
public final class Downloads {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String POLICY = "Content-Security-Policy";
    private static final Map<String, String> TYPES = Map.of("zip", "application/zip", "csv", "text/csv; charset=utf-8");

    private static final int MOST_BYTES_IN_MEMORY = 128 << 10;

    private Downloads() {}

    /** Sends a stream as fast as the client takes it, and then closes it. */
    public static void send(Context ctx, InputStream content) {
        ctx.future(() -> {
            CompletableFuture<Boolean> sent = new CompletableFuture<>();
            Runnable end = () -> {
                IOUtils.closeQuietly(content);
                sent.complete(true);
            };
            // Jetty drops the connection after a failure, so the client cannot take a part for the whole.
            ((HttpOutput) Uncheck.get(ctx.res()::getOutputStream)).sendContent(content, Callback.from(end));
            return sent;
        });
    }

    public static void send(Context ctx, byte[] content) {
        ctx.res().setContentLengthLong(content.length);
        send(ctx, new ByteArrayInputStream(content));
    }

    /** Sends one of the {@link StoredFiles}. */
    public static void sendStored(Context ctx, Database database, String key) {
        ctx.res().setContentLengthLong(StoredFiles.size(database.sql(), key));
        send(ctx, StoredFiles.open(database.sql(), key));
    }

    /** Sends gzipped bytes as they are, or unpacked to a client that cannot do that. */
    public static void sendGzipped(Context ctx, InputStream gzipped) throws IOException {
        if (Objects.toString(ctx.header("Accept-Encoding"), "").contains("gzip")) {
            send(ctx.header("Content-Encoding", "gzip"), gzipped);
        } else {
            send(ctx, new GZIPInputStream(gzipped));
        }
    }

    /** Writes a reply out at once, so that what it was made from need not stay in memory, and then sends it. */
    public static void sendWritten(Context ctx, DataFolder folder, IOConsumer<OutputStream> writer) throws IOException {
        Spool spool = new Spool(folder.scratch(), MOST_BYTES_IN_MEMORY);
        GzipParameters quick = new GzipParameters();
        quick.setCompressionLevel(Deflater.BEST_SPEED);
        quick.setBufferSize(16 << 10);
        try (OutputStream out = new GzipCompressorOutputStream(spool.output(), quick)) {
            writer.accept(out);
        } catch (IOException | RuntimeException e) {
            spool.close();
            throw e;
        }
        sendGzipped(ctx, new BufferedInputStream(spool.input()) {
            @Override
            public void close() {
                spool.close();
            }
        });
    }

    public static void sendJson(Context ctx, DataFolder folder, Object value) throws IOException {
        sendWritten(ctx.contentType("application/json"), folder, out -> JSON.writeValue(out, value));
    }

    /** Makes the reply a file to save, whatever it holds. */
    public static Context attachment(Context ctx, String name) {
        return ctx.contentType(TYPES.getOrDefault(extension(name), "application/octet-stream"))
                .header("Content-Disposition", "attachment; filename=\"" + name.replaceAll("[^\\w.-]", "_") + "\"");
    }

    /** Makes the reply a PDF for a frame on one of our pages. The browser's own viewer shows it, apart from this site's origin. */
    public static Context pdf(Context ctx) {
        return ctx.contentType("application/pdf").header(POLICY, "frame-ancestors 'self'");
    }

    /** An SVG file can hold scripts, so opened by itself an image runs nothing, and is not of this origin. */
    public static void image(Context ctx, String path, byte[] image) {
        ctx.contentType("image/" + extension(path).replace("jpg", "jpeg").replace("svg", "svg+xml"))
                .header(POLICY, "default-src 'none'; style-src 'unsafe-inline'; sandbox");
        send(ctx, image);
    }

    private static String extension(String name) {
        return StringUtils.substringAfterLast(name, '.').toLowerCase(Locale.ROOT);
    }
}
