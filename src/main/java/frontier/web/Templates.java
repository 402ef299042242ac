package frontier.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.util.Locale;
import java.util.Map;
import org.thymeleaf.TemplateEngine;
import org.thymeleaf.templateresolver.ClassLoaderTemplateResolver;

/** Renders the pages in {@code templates/}. Each is given the signed-in account and the CSRF token. */
final class Templates {
    private final TemplateEngine engine = new TemplateEngine();

    Templates() {
        ClassLoaderTemplateResolver resolver = new ClassLoaderTemplateResolver();
        resolver.setPrefix("templates/");
        resolver.setSuffix(".html");
        resolver.setCharacterEncoding(UTF_8.name());
        engine.setTemplateResolver(resolver);
    }

    void render(Context ctx, String template, Map<String, ?> model) {
        org.thymeleaf.context.Context variables = new org.thymeleaf.context.Context(Locale.ENGLISH);
        model.forEach(variables::setVariable);
        variables.setVariable("account", Gate.visitor(ctx).orElse(null));
        variables.setVariable("csrf", BrowserSession.csrfToken(ctx));
        ctx.contentType("text/html; charset=utf-8")
                .result(engine.process(template, variables).getBytes(UTF_8));
    }
}
