package frontier.teaching.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.testing.Sets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementTest {
    private static String html(String markdown) {
        return Statement.of(markdown, Sets.files("", Map.of())).page(1, "").strip();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            $h^*(a_1) < h^*(b_1)$      | <tex-math>h^*(a_1) &lt; h^*(b_1)</tex-math>
            so $$\\{a\\} \\\\ \\$$$ holds | so <tex-math class="display">\\{a\\} \\\\ \\$</tex-math> holds
            $</tex-math><script>$      | <tex-math>&lt;/tex-math&gt;&lt;script&gt;</tex-math>
            from $5 to $10, or $5-$10  | from $5 to $10, or $5-$10
            $5 for `a$b` and \\$x\\$     | $5 for <code>a$b</code> and $x$
            $$ and $ alone\\            | $$ and $ alone\\
            """)
    void texIsKeptAsTextAndOtherDollarsStay(String markdown, String html) {
        assertThat(html(markdown)).isEqualTo("<p>" + html + "</p>");
    }

    @Test
    void aDisplayedFormulaMayHaveLinesThatLookLikeMarkdown() {
        assertThat(html("So\n$$\nf\n=\ng\n+ h\n$$\nholds."))
                .isEqualTo("<p>So</p>\n<p><tex-math class=\"display\">f\n=\ng\n+ h</tex-math></p>\n<p>holds.</p>");
        assertThat(html("$$f = g\n$$")).isEqualTo("<p><tex-math class=\"display\">f = g\n</tex-math></p>");
        assertThat(html("$$\nnever closed\n\n# Next")).isEqualTo("<p>$$ never closed</p>\n<h1>Next</h1>");
        assertThat(html("1. So\n   $$\n   f\n   $$\n2. Next")).contains("display\">f</tex-math>", "<li>Next</li>");
        assertThat(html("```\n$$\n$x$\n```")).doesNotContain("tex-math");
    }
}
