package frontier.web;

import static frontier.platform.database.schema.Tables.SUBMISSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import frontier.testing.Contest;
import frontier.testing.Http;
import frontier.testing.OnSite;
import frontier.testing.Site;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Passwords, sessions and tokens, on a server that is behind a proxy on this machine. */
class SignInIT extends OnSite {
    private static final String METRICS_TOKEN = "a-token-for-the-monitor";

    @Override
    protected Map<String, String> environment() {
        return Map.of("FRONTIER_TRUSTED_PROXIES", "127.0.0.1, 127.0.0.9", "FRONTIER_METRICS_TOKEN", METRICS_TOKEN);
    }

    @BeforeAll
    void setPasswords() {
        List.of("ann", "bob", "cyd", "ta").forEach(site::setPassword);
    }

    private Http from(String forwardedFor) {
        return site.visitor().withHeader("X-Forwarded-For", forwardedFor);
    }

    @Test
    void signingInRenewsTheSessionAndSigningOutEndsIt() {
        Http user = site.visitor();
        assertThat(user.get(Site.COURSE).headers().firstValue("Location").orElseThrow())
                .startsWith("/sign-in?next=%2Fcourses");
        assertThat(user.signIn("ann", "wrong").statusCode()).isEqualTo(401);
        assertThat(user.signIn("nobody", "").statusCode()).isEqualTo(401);
        assertThat(user.signIn("admin", "").statusCode())
                .as("an account with no password")
                .isEqualTo(401);

        String before = user.csrf("/sign-in");
        HttpResponse<String> signedIn =
                user.submit("/sign-in", "login", "Ann ", "next", "//example.invalid", "password", Site.PASSWORD);
        String cookie = signedIn.headers().firstValue("Set-Cookie").orElseThrow();
        assertThat(signedIn.headers().firstValue("Location")).hasValue("/");
        assertThat(cookie).contains("HttpOnly", "SameSite=Lax");
        assertThat(user.csrf("/")).isNotEqualTo(before);

        Http copy = site.visitor().withSession(StringUtils.substringBetween(cookie, "=", ";"));
        assertThat(copy.get("/").statusCode()).isEqualTo(200);
        user.submit("/sign-out");
        assertThat(copy.get("/").statusCode()).isEqualTo(303);
    }

    @Test
    void guessingIsSlowedWithoutLockingOutTheLabOrTheOwnerElsewhere() {
        // What comes before the proxies' own entries is the client's to make up.
        List<Integer> guesses = IntStream.range(0, 11)
                .mapToObj(i -> from("127.1.1." + i + ", 127.0.0.5:" + (4000 + i) + ", 127.0.0.9")
                        .signIn("bob", "guess " + i)
                        .statusCode())
                .toList();

        assertThat(guesses).startsWith(401).endsWith(401, 429);
        assertThat(from("127.0.0.5").signIn("bob", Site.PASSWORD).headers().firstValue("Retry-After"))
                .isPresent();
        assertThat(from("127.0.0.6").signIn("bob", Site.PASSWORD).statusCode()).isEqualTo(303);
        assertThat(IntStream.range(0, 12)
                        .map(any ->
                                from("127.0.0.5").signIn("ta", Site.PASSWORD).statusCode()))
                .containsOnly(303);
    }

    @Test
    void aForwardedAddressIsBelievedOnlyFromAStatedProxy() {
        assertThat(new Proxies(site.services.settings).client("127.0.0.2", List.of("127.0.0.5")))
                .isEqualTo("127.0.0.2");
    }

    @Test
    void changingAPasswordEndsTheOtherSessions() {
        Http here = site.browser("cyd");
        Http elsewhere = site.browser("cyd");
        assertThat(here.submit(
                                "/account/password",
                                "current",
                                "wrong",
                                "password",
                                "a new password",
                                "again",
                                "a new password")
                        .body())
                .contains("not your current password");
        here.submit(
                "/account/password", "current", Site.PASSWORD, "password", "a new password", "again", "a new password");

        assertThat(here.get("/").statusCode()).isEqualTo(200);
        assertThat(elsewhere.get("/").statusCode()).isEqualTo(303);
        assertThat(site.visitor().signIn("cyd", Site.PASSWORD).statusCode()).isEqualTo(401);
        assertThat(site.visitor().signIn("cyd", "a new password").statusCode()).isEqualTo(303);
    }

    @Test
    void aTokenWorksUntilItsOwnerRevokesIt() {
        String token = StringUtils.substringBetween(
                site.browser("ta").submit("/account/tokens", "label", "Script").body(), "class=\"secret\">", "<");
        IntSupplier status = () -> new Http(site.server.port(), token)
                .get("/api/v1" + Site.COURSE + "/grades.csv")
                .statusCode();

        site.browser("ann").submit("/account/tokens/revoke", "token", DigestUtils.sha256Hex(token));
        assertThat(status.getAsInt()).isEqualTo(200);
        site.browser("ta").submit("/account/tokens/revoke", "token", DigestUtils.sha256Hex(token));
        assertThat(status.getAsInt()).isEqualTo(401);
    }

    @Test
    void anAliasCannotPassForAnothers() {
        site.browser("ann").submit("/account/alias", "alias", "Deep Blue");

        assertThat(site.browser("bob")
                        .submit("/account/alias", "alias", "deep\u200b  ｂlue")
                        .body())
                .contains("Someone else has the alias");
        assertThat(site.account("ann").alias()).isEqualTo("Deep Blue");
    }

    @Test
    void metricsNeedTheirTokenAndNameNoSecret() {
        site.visitor().get("/password/0123secret");
        Http monitor = new Http(site.server.port(), METRICS_TOKEN);

        assertThat(site.api("admin").get("/metrics").statusCode()).isEqualTo(401);
        await().untilAsserted(() -> assertThat(monitor.get("/metrics").body())
                .contains(
                        "frontier_gradings{state=\"parked\"} 0",
                        "route=\"GET /password/{secret}\"",
                        "frontier_worker_threads " + site.services.settings.workers)
                .doesNotContain("0123secret"));
    }

    @Test
    void behindHttpsCookiesAreSecureAndLinksUseThePublicAddress(@TempDir Path data) throws IOException {
        try (Site secure = new Site(data, Map.of("FRONTIER_PUBLIC_URL", "https://judge.example.edu"))) {
            assertThat(secure.visitor()
                            .get("/sign-in")
                            .headers()
                            .firstValue("Set-Cookie")
                            .orElseThrow())
                    .contains("Secure");
            secure.services.joinCodes.set(secure.member("admin"), true, null);
            assertThat(secure.browser("admin").get(Site.COURSE + "/roster").body())
                    .contains("https://judge.example.edu/join?code=");
        }
    }

    @Test
    void anAlmostFullDiskRefusesUploadsClearlyAndStoresNothing(@TempDir Path data) throws IOException {
        try (Site full = new Site(data, Map.of("FRONTIER_LEAST_FREE_MEGABYTES", "999999999"))) {
            HttpResponse<String> reply = full.api("ann")
                    .upload(Site.api(full.assign(Contest.set())) + "/submissions", "a.jar", Contest.right());

            assertThat(reply.statusCode()).isEqualTo(507);
            assertThat(reply.body()).contains("disk is full");
            assertThat(full.sql.fetchCount(SUBMISSION)).isZero();
            assertThat(full.browser("ta").get("/").body()).contains("uploads are being refused");
        }
    }
}
