package frontier.cli;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.problemset.SetFiles;
import frontier.testing.Cli;
import frontier.testing.Sets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What someone gets who has the jar and no checkout. */
class NewCommandIT {
    @TempDir
    Path home;

    @Test
    void aBundledSetIsCopiedWholeAndNeverOverAnother() {
        Path folder = home.resolve("problems/pathfinding");
        Cli.run("new", folder, "--from", "pathfinding").succeeded();
        assertThat(Cli.run("new", folder, "--from", "pacman").failed()).contains("is already there");
        assertThat(SetFiles.read(folder).byPath())
                .containsExactlyEntriesOf(SetFiles.read(Sets.PATHFINDING).byPath());
    }

    @Test
    void anUnknownNameListsTheSetsAndWritesNothing() {
        assertThat(Cli.run("new", home.resolve("mine"), "--from", "mazes").failed())
                .contains("mazes", "pacman, pathfinding");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void theNextStepsNeedNoLauncher() {
        assertThat(Cli.run("new", home).succeeded()).contains("verify").doesNotContain("./frontier");
    }
}
