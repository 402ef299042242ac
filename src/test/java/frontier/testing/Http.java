package frontier.testing;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import org.apache.commons.lang3.StringUtils;

/** One user's HTTP client, with their cookies and, if they have one, their token. */
public final class Http {
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .build();
    private final String origin;
    private final String token;

    public Http(int port, String token) {
        this.origin = "http://127.0.0.1:" + port;
        this.token = token;
    }

    public HttpResponse<String> get(String path) {
        return send(request(path));
    }

    public byte[] download(String path) throws IOException, InterruptedException {
        return client.send(request(path).build(), HttpResponse.BodyHandlers.ofByteArray())
                .body();
    }

    public HttpResponse<String> post(String path, String form) {
        return post(path, "application/x-www-form-urlencoded", HttpRequest.BodyPublishers.ofString(form));
    }

    public HttpResponse<String> post(String path, String type, HttpRequest.BodyPublisher body) {
        return send(request(path).header("Content-Type", type).POST(body));
    }

    public HttpResponse<String> upload(String path, String name, byte[] content) {
        return post(path, "multipart/form-data; boundary=cut-here", multipart(name, content));
    }

    public static HttpRequest.BodyPublisher multipart(String name, byte[] content) {
        return HttpRequest.BodyPublishers.concat(
                HttpRequest.BodyPublishers.ofString(
                        "--cut-here\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + name
                                + "\"\r\n\r\n"),
                HttpRequest.BodyPublishers.ofByteArray(content),
                HttpRequest.BodyPublishers.ofString("\r\n--cut-here--\r\n"));
    }

    /** The CSRF token on a page. */
    public String csrf(String path) {
        return StringUtils.substringBetween(get(path).body(), "name=\"csrf\" value=\"", "\"");
    }

    public HttpResponse<String> signIn(String login, String password) {
        return post("/sign-in", "csrf=" + csrf("/sign-in") + "&login=" + login + "&password=" + password);
    }

    public static JsonNode json(HttpResponse<String> response) {
        try {
            return new ObjectMapper().readTree(response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(response.body(), e);
        }
    }

    /** Waits for a submission to be graded, and returns its report. */
    public JsonNode report(long id) {
        return await().atMost(Duration.ofMinutes(2))
                .until(
                        () -> json(get("/api/v1/submissions/" + id)),
                        reply -> reply.path("status").asText().equals("graded"))
                .get("report");
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(origin + path));
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    private HttpResponse<String> send(HttpRequest.Builder request) {
        try {
            return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
