package frontier.teaching.assignment;

import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.node.Block;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps Markdown's hands off TeX between {@code $} or {@code $$}, and writes it as the text of a {@code <tex-math>}, which
 * {@code static/sets/math.js} typesets. The rules for a single {@code $} are Pandoc's, so prices stay text.
 */
final class TexExtension implements Parser.ParserExtension, HtmlRenderer.HtmlRendererExtension {
    private static final String DISPLAY = "$$";

    /** Its one child is its TeX. */
    private static final class Formula extends CustomNode {
        private final boolean display;

        Formula(String tex, boolean display) {
            this.display = display;
            appendChild(new Text(tex));
        }
    }

    @Override
    public void extend(Parser.Builder parser) {
        parser.customInlineContentParserFactory(new InlineFormulas());
        parser.customBlockParserFactory((state, matched) -> opensDisplay(state, matched)
                ? BlockStart.of(new DisplayLines())
                        .atIndex(state.getLine().getContent().length())
                : BlockStart.none());
    }

    @Override
    public void extend(HtmlRenderer.Builder renderer) {
        renderer.nodeRendererFactory(FormulaRenderer::new);
    }

    /** Under a line that has opened a formula, the same line closes it. */
    private static boolean opensDisplay(ParserState state, MatchedBlockParser matched) {
        CharSequence line = state.getLine().getContent();
        return state.getIndent() < 4
                && line.subSequence(state.getNextNonSpaceIndex(), line.length())
                        .toString()
                        .strip()
                        .equals(DISPLAY)
                && StringUtils.countMatches(matched.getParagraphLines().getContent(), DISPLAY) % 2 == 0;
    }

    private static final class InlineFormulas implements InlineContentParserFactory {
        @Override
        public Set<Character> getTriggerCharacters() {
            return Set.of('$');
        }

        @Override
        public InlineContentParser create() {
            return InlineFormulas::parse;
        }

        private static @Nullable ParsedInline parse(InlineParserState state) {
            Scanner scanner = state.scanner();
            boolean display = scanner.next(DISPLAY);
            if (!display) {
                scanner.next();
            }
            Position start = scanner.position();
            // A backtick begins code, in which a dollar closes nothing.
            while (scanner.hasNext() && scanner.peek() != '$' && scanner.peek() != '`') {
                if (!scanner.next('\\') || scanner.hasNext()) {
                    scanner.next();
                }
            }
            String tex = scanner.getSource(start, scanner.position()).getContent();
            boolean closed = display
                    ? scanner.next(DISPLAY)
                    : scanner.next('$') && tex.equals(tex.strip()) && !Character.isDigit(scanner.peek());
            return closed && !tex.isBlank()
                    ? ParsedInline.of(new Formula(tex, display), scanner.position())
                    : ParsedInline.none();
        }
    }

    /** The lines under a lone {@code $$}, which may look like lists or headings. A blank line ends them too. */
    private static final class DisplayLines extends AbstractBlockParser {
        /** Not a paragraph, which other blocks may interrupt. */
        private final Block block = new CustomBlock() {};

        private final StringBuilder tex = new StringBuilder();
        private boolean closed;

        @Override
        public Block getBlock() {
            return block;
        }

        @Override
        public @Nullable BlockContinue tryContinue(ParserState state) {
            return closed || state.isBlank() ? BlockContinue.none() : BlockContinue.atIndex(state.getIndex());
        }

        @Override
        public void addLine(SourceLine line) {
            String text = line.getContent().toString().strip();
            closed = text.endsWith(DISPLAY);
            tex.append(closed ? text.substring(0, text.length() - DISPLAY.length()) : text)
                    .append('\n');
        }

        @Override
        public void closeBlock() {
            String content = tex.toString().strip();
            Paragraph paragraph = new Paragraph();
            paragraph.appendChild(closed ? new Formula(content, true) : new Text(DISPLAY + " " + content));
            block.insertAfter(paragraph);
            block.unlink();
        }
    }

    private record FormulaRenderer(HtmlNodeRendererContext context) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Formula.class);
        }

        @Override
        public void render(Node node) {
            context.getWriter().tag("tex-math", ((Formula) node).display ? Map.of("class", "display") : Map.of());
            context.render(node.getFirstChild());
            context.getWriter().tag("/tex-math");
        }
    }
}
