package frontier.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.files.BadFileException;
import frontier.problemset.SetFiles;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** A set's statement. HTML in it stays text, and script addresses are dropped. */
public final class Statement {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final Set<String> IMAGE_TYPES = Set.of("png", "jpg", "jpeg", "gif", "webp", "svg");

    private Statement() {}

    /** Renders Markdown. An image of the set is fetched from {@code imagePrefix} and its encoded path. */
    public static String toHtml(String markdown, String imagePrefix) {
        Node document = PARSER.parse(markdown);
        forImages(
                document,
                image -> pathOf(image)
                        .ifPresent(path -> image.setDestination(imagePrefix + URLEncoder.encode(path, UTF_8))));
        return HtmlRenderer.builder()
                .extensions(EXTENSIONS)
                .escapeHtml(true)
                .sanitizeUrls(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> {
                    // These scroll sideways on a phone, which a keyboard must be able to do too.
                    if (tag.equals("pre") || tag.equals("table")) {
                        attributes.put("tabindex", "0");
                    }
                })
                .build()
                .render(document);
    }

    /** The files that a statement shows, by path. No other file of a set is ever served to students. */
    static Map<String, byte[]> images(String markdown, SetFiles files) {
        Map<String, byte[]> images = new HashMap<>();
        forImages(
                PARSER.parse(markdown),
                image -> pathOf(image)
                        .filter(path -> files.byPath().containsKey(path))
                        .ifPresent(path -> images.put(path, files.byPath().get(path))));
        return images;
    }

    /** A note on each image that will not show, since pages load nothing from other sites. */
    public static List<String> missingImages(String markdown, SetFiles files) {
        List<String> notes = new ArrayList<>();
        forImages(PARSER.parse(markdown), image -> {
            if (pathOf(image).filter(path -> files.byPath().containsKey(path)).isEmpty()) {
                notes.add("statement.md: the image " + BadFileException.quote(image.getDestination())
                        + " will not show. It must be a PNG, JPEG, GIF, WebP or SVG file of the set.");
            }
        });
        return notes;
    }

    private static Optional<String> pathOf(Image image) {
        return Optional.of(image.getDestination().replaceFirst("^\\./", "").replace("%20", " "))
                .filter(path -> !path.contains(":")
                        && IMAGE_TYPES.contains(
                                StringUtils.substringAfterLast(path, '.').toLowerCase(Locale.ROOT)));
    }

    private static void forImages(Node document, Consumer<Image> action) {
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Image image) {
                action.accept(image);
            }
        });
    }
}
