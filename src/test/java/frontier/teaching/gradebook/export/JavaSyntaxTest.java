package frontier.teaching.gradebook.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class JavaSyntaxTest {
    @Test
    void onlyAnErrorOfSyntaxCounts() throws IOException {
        try (JavaSyntax syntax = new JavaSyntax()) {
            assertThat(syntax.parses(List.of("public record Other(Unknown part) { int f() { return missing; } }")))
                    .isTrue();
            assertThat(syntax.parses(List.of("class A { int f() { return 1 } }")))
                    .isFalse();
            assertThat(syntax.parses(
                            List.of("class A { int x = " + "(".repeat(100_000) + "1" + ")".repeat(100_000) + "; }")))
                    .isFalse();
            assertThat(syntax.parses(List.of("class B {}")))
                    .as("one file's errors are not the next one's")
                    .isTrue();
        }
    }

    @Test
    void severalParseOnlyIfEachDoes() throws IOException {
        try (JavaSyntax syntax = new JavaSyntax()) {
            assertThat(syntax.parses(List.of("class A {}", "class A { int x; }")))
                    .isTrue();
            assertThat(syntax.parses(List.of("class A {}", "class B {"))).isFalse();
            assertThat(syntax.parses(List.of("class A {", "}"))).isFalse();
        }
    }
}
