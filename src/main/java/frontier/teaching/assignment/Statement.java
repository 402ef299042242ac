package frontier.teaching.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.common.BadFileException;
import frontier.engine.problemset.SetFiles;
import java.io.ByteArrayOutputStream;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * A set's statement as HTML, in pages. HTML in its Markdown stays text, and script addresses are dropped.
 *
 * @param images the files that it shows, by path. No other file of a set is ever served to students.
 * @param notes one on each image that will not show, since pages load nothing from other sites
 * @param elements how many paragraphs, links, runs of text and the like it has
 */
public record Statement(List<String> pages, Map<String, byte[]> images, List<String> notes, int elements) {
    private static final int PAGE_BYTES = 400_000;

    /** Escaping makes a character at most six bytes. */
    private static final int PLAIN_PAGE_CHARS = PAGE_BYTES / 6;

    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create(), new TexExtension());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .attributeProviderFactory(context -> (node, tag, attributes) -> {
                // These scroll sideways on a phone, which a keyboard must be able to do too.
                if (tag.equals("pre") || tag.equals("table")) {
                    attributes.put("tabindex", "0");
                }
            })
            .build();
    private static final Set<String> IMAGE_TYPES = Set.of("png", "jpg", "jpeg", "gif", "webp", "svg");

    /** Word processors export images so, which is what makes a statement of megabytes. */
    private static final Pattern EMBEDDED = Pattern.compile("data:image/(png|jpeg|gif|webp|svg)(?:\\+xml)?;base64,");

    private static final String IMAGE_QUERY = "?path=";

    public static Statement of(String markdown, SetFiles files) {
        Node document = PARSER.parse(markdown);
        Map<String, byte[]> images = new HashMap<>();
        List<String> notes = new ArrayList<>();
        Map<String, Optional<String>> paths = new HashMap<>();
        int[] elements = {0};
        document.accept(new AbstractVisitor() {
            @Override
            protected void visitChildren(Node node) {
                elements[0]++;
                super.visitChildren(node);
            }

            @Override
            public void visit(Image image) {
                paths.computeIfAbsent(image.getDestination(), address -> keep(address, files, images))
                        .ifPresentOrElse(
                                path -> image.setDestination(IMAGE_QUERY + URLEncoder.encode(path, UTF_8)),
                                () -> notes.add(
                                        "statement.md: the image " + BadFileException.quote(image.getDestination())
                                                + " will not show. It must be a PNG, JPEG, GIF, WebP or SVG file of the set."));
                visitChildren(image);
            }
        });
        return new Statement(pages(document), images, notes, elements[0]);
    }

    /** Adds an image to those that are served, if it can be, and returns its path among them. */
    private static Optional<String> keep(String address, SetFiles files, Map<String, byte[]> images) {
        Matcher embedded = EMBEDDED.matcher(address);
        if (embedded.lookingAt()) {
            String path = ":" + images.size() + "." + embedded.group(1);
            images.put(path, Base64.decodeBase64(address.substring(embedded.end())));
            return Optional.of(path);
        }
        String path = address.replaceFirst("^\\./", "").replace("%20", " ");
        Optional<byte[]> file = imageFile(path, files);
        file.ifPresent(image -> images.put(path, image));
        return file.map(image -> path);
    }

    /** A file of the set, if it is one that a statement may show. */
    public static Optional<byte[]> imageFile(String path, SetFiles files) {
        String type = StringUtils.substringAfterLast(path, '.').toLowerCase(Locale.ROOT);
        return Optional.ofNullable(files.byPath().get(path))
                .filter(file -> !path.contains(":") && IMAGE_TYPES.contains(type));
    }

    private static List<String> pages(Node document) {
        List<String> pages = new ArrayList<>();
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        for (Node block = document.getFirstChild(); block != null; block = block.getNext()) {
            for (String html : render(block)) {
                byte[] bytes = html.getBytes(UTF_8);
                if (page.size() > 0 && page.size() + bytes.length > PAGE_BYTES) {
                    pages.add(page.toString(UTF_8));
                    page.reset();
                }
                page.writeBytes(bytes);
            }
        }
        pages.add(page.toString(UTF_8));
        return pages;
    }

    /** A paragraph, list or table that is longer than a page is shown as plain text, in pieces. */
    private static List<String> render(Node block) {
        String html = RENDERER.render(block);
        if (html.getBytes(UTF_8).length <= PAGE_BYTES) {
            return List.of(html);
        }
        String text =
                TextContentRenderer.builder().extensions(EXTENSIONS).build().render(block);
        List<String> pieces = new ArrayList<>();
        for (int at = 0; at < text.length(); at += PLAIN_PAGE_CHARS) {
            pieces.add("<p class=\"message\">"
                    + StringEscapeUtils.escapeXml11(StringUtils.mid(text, at, PLAIN_PAGE_CHARS)) + "</p>");
        }
        return pieces;
    }

    /** A page, counted from 1, whose images are fetched from {@code imagePath}. Past the end it is the last. */
    public String page(int number, String imagePath) {
        String start = "<img src=\"";
        return pages.get(Math.min(number, pages.size()) - 1)
                .replace(start + IMAGE_QUERY, start + imagePath + IMAGE_QUERY);
    }

    long heapBytes() {
        return 2 * pages.stream().mapToLong(String::length).sum()
                + images.values().stream().mapToLong(image -> image.length).sum();
    }
}
