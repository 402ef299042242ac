package frontier.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.account.Credentials;
import frontier.account.Secrets;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.SameSite;
import java.security.MessageDigest;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The secret in a browser's cookie, and the CSRF token derived from it. A visitor has one too, which names no session,
 * so that the sign-in form is protected like any other.
 */
final class BrowserSession {
    private static final String COOKIE = "frontier_session";

    private BrowserSession() {}

    static Optional<String> secret(Context ctx) {
        return Optional.ofNullable(ctx.cookie(COOKIE)).filter(secret -> !secret.isEmpty());
    }

    static void set(Context ctx, String secret) {
        int seconds = (int) Credentials.SESSION_LIFETIME.toSeconds();
        ctx.cookie(new Cookie(COOKIE, secret, "/", seconds, ctx.req().isSecure(), true, null, SameSite.LAX));
    }

    /** The token for the forms of the page being rendered. */
    static String csrfToken(Context ctx) {
        return tokenOf(secret(ctx).orElseGet(() -> {
            String secret = Secrets.token();
            set(ctx, secret);
            return secret;
        }));
    }

    static void requireCsrfToken(Context ctx) {
        byte[] sent = Forms.field(ctx, "csrf").getBytes(UTF_8);
        if (secret(ctx)
                .filter(secret -> MessageDigest.isEqual(tokenOf(secret).getBytes(UTF_8), sent))
                .isEmpty()) {
            throw new ForbiddenResponse("This form has expired, so nothing was done. Go back, reload, and try again.");
        }
    }

    private static String tokenOf(String secret) {
        return DigestUtils.sha256Hex("csrf " + secret);
    }
}
