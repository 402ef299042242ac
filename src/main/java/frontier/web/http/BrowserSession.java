package frontier.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.teaching.account.Account;
import frontier.teaching.account.Credentials;
import frontier.teaching.account.Secrets;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.SameSite;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The secret in a browser's cookie, and the CSRF token derived from it. A visitor has one too, which names no session,
 * so that the sign-in form is protected like any other.
 */
public final class BrowserSession {
    private static final String COOKIE = "frontier_session";

    private static final String NEWS = "frontier_news";

    private BrowserSession() {}

    static Optional<String> secret(Context ctx) {
        return Optional.ofNullable(ctx.cookie(COOKIE)).filter(secret -> !secret.isEmpty());
    }

    static Optional<String> secret(org.eclipse.jetty.server.Request request) {
        return org.eclipse.jetty.server.Request.getCookies(request).stream()
                .filter(cookie -> cookie.getName().equals(COOKIE))
                .map(cookie -> cookie.getValue())
                .findFirst();
    }
    /** Signs someone in under a new secret, and ends the session that the browser had. */
    public static void start(Context ctx, Credentials credentials, Account account) {
        secret(ctx).ifPresent(credentials::endSession);
        set(ctx, credentials.startSession(account));
    }

    public static void end(Context ctx, Credentials credentials) {
        secret(ctx).ifPresent(credentials::endSession);
        set(ctx, Secrets.token());
    }

    private static void set(Context ctx, String secret) {
        cookie(ctx, COOKIE, secret, Credentials.LIFETIME);
    }

    /** Keeps a sentence for the next page. */
    static void leaveNews(Context ctx, String news) {
        if (!news.isEmpty()) {
            cookie(ctx, NEWS, URLEncoder.encode(StringUtils.abbreviate(news, 300), UTF_8), Duration.ofMinutes(1));
        }
    }

    static String takeNews(Context ctx) {
        String news = Objects.requireNonNullElse(ctx.cookie(NEWS), "");
        if (!news.isEmpty()) {
            cookie(ctx, NEWS, "", Duration.ZERO);
        }
        return URLDecoder.decode(news.replaceAll("%(?!\\p{XDigit}{2})", ""), UTF_8);
    }

    private static void cookie(Context ctx, String name, String value, Duration lifetime) {
        ctx.cookie(new Cookie(
                name, value, "/", (int) lifetime.toSeconds(), ctx.scheme().equals("https"), true, null, SameSite.LAX));
    }

    /** This site as the browser reaches it, for links that are sent on. */
    public static String origin(Context ctx) {
        return ctx.scheme() + "://" + ctx.host();
    }

    /** The token for the forms of the page being rendered. */
    public static String csrfToken(Context ctx) {
        return tokenOf(secret(ctx).orElseGet(() -> {
            String secret = Secrets.token();
            set(ctx, secret);
            return secret;
        }));
    }

    static void requireCsrfToken(Context ctx) {
        String sent = Fields.text(ctx, "csrf");
        if (secret(ctx).filter(secret -> Secrets.same(tokenOf(secret), sent)).isEmpty()) {
            throw new ForbiddenResponse(
                    "This form has expired, so nothing was saved or handed in. Go back, reload the page, and send it again.");
        }
    }

    private static String tokenOf(String secret) {
        return DigestUtils.sha256Hex("csrf " + secret);
    }
}
