package frontier.teaching.gradebook.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class JavaSyntaxTest {
    @Test
    void onlyAnErrorOfSyntaxCounts() throws IOException {
        try (JavaSyntax syntax = new JavaSyntax()) {
            assertThat(syntax.parses("public record Other(Unknown part) { int f() { return missing; } }"))
                    .isTrue();
            assertThat(syntax.parses("class A { int f() { return 1 } }")).isFalse();
            assertThat(syntax.parses("class A { int x = " + "(".repeat(100_000) + "1" + ")".repeat(100_000) + "; }"))
                    .isFalse();
            assertThat(syntax.parses("class B {}"))
                    .as("one file's errors are not the next one's")
                    .isTrue();
        }
    }
}
