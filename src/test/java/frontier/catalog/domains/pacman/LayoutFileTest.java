package frontier.catalog.domains.pacman;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.common.Text;
import frontier.common.Unpacker;
import frontier.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayoutFileTest {
    @Test
    void wallBeyondTheFirstRowsWidthIsCutOff() throws IOException {
        String ragged = Files.readString(Path.of("src/test/resources/sets/long-last-row/ragged.lay"));
        assertThat(LayoutFile.read("a.lay", ragged)).isEqualTo(LayoutFile.read("a.lay", "%%%%%%\n%.  P%\n%%%%%%\n"));
    }

    @Test
    void aRowIsNotCutWhereThatWouldLoseMoreThanWall() {
        assertThatThrownBy(() -> LayoutFile.read("a.lay", "%%%%\n%P .%\n%%%%\n"))
                .hasMessage("a.lay, line 2: this row has 5 cells, but the first has 4.");
        assertThatThrownBy(() -> LayoutFile.read("a.lay", "%%%%\n%P .%\n%%%%%\n"))
                .hasMessage("a.lay, line 1: this row has 4 cells, but the others have 5.");
    }

    @Test
    void allOfBerkeleysLayoutsLoad() throws IOException {
        try (Stream<Path> files = Files.walk(SharedData.file("berkeley"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".lay")))
                    .hasSizeGreaterThan(30)
                    .allSatisfy(file -> {
                        String text = Text.decode(file.toString(), Unpacker.readFile(file));
                        assertThat(LayoutFile.read(file.toString(), text).width())
                                .isEqualTo(Text.lines(text).get(0).text().length());
                    });
        }
    }
}
