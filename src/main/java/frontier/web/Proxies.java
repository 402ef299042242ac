package frontier.web;

import frontier.platform.settings.Settings;
import io.javalin.config.ContextResolverConfig;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Who a request is really from, and what address they used, behind a reverse proxy. */
record Proxies(Settings settings) {
    void configure(ContextResolverConfig resolver) {
        resolver.ip = ctx ->
                client(ctx.req().getRemoteAddr(), Collections.list(ctx.req().getHeaders("X-Forwarded-For")));
        if (!settings.publicUrl.isEmpty()) {
            resolver.scheme = ctx -> StringUtils.substringBefore(settings.publicUrl, "://");
            resolver.host = ctx -> StringUtils.substringAfter(settings.publicUrl, "://");
        }
    }

    /** Each proxy adds its peer at the end. All before the last address that is not a proxy's is the client's own claim. */
    String client(String peer, List<String> forwardedFor) {
        Deque<String> hops = new ArrayDeque<>(List.of(StringUtils.split(String.join(",", forwardedFor), ", ")));
        String client = peer;
        while (!hops.isEmpty()
                && Settings.address(client)
                        .filter(settings.trustedProxies::contains)
                        .isPresent()) {
            // Some proxies add the port, which differs from one connection to the next.
            client = hops.removeLast().replaceFirst("^([\\d.]+|\\[.*]):\\d+$", "$1");
        }
        return client;
    }
}
