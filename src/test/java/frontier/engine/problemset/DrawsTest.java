package frontier.engine.problemset;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.BuiltIn;
import frontier.engine.judge.Fingerprints;
import frontier.engine.problemset.reader.SetReader;
import frontier.testing.Sets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * A stored set is read and drawn again at every start, so each domain's instances are held to those of the first release.
 * If this fails, mend the code and not the lists.
 */
class DrawsTest {
    private static final long SECRET = 0x5EC2E7_5EEDL;
    private static final Map<String, String> FILES = Map.of(
            "yard.map", "type octile\nheight 4\nwidth 5\nmap\n..@..\n.WW.S\n.T..m\nG....\n",
            "yard.txt", "0,0,4,3\n4,0,0,3,7\n",
            "den.lay", "%%%%%%%\n%P  . %\n% %%% %\n%.    %\n%%%%%%%\n",
            "boards.txt", "1 2 3 4 _ 5\n_ 1 3 4 2 5\n");

    private static List<String> fingerprints(String entries) {
        return fingerprints(entries, false);
    }

    private static List<String> fingerprints(String entries, boolean movesTargets) {
        String yaml = "title: T\ntasks: [{id: t, class: T, kind: solver, algorithm: ucs, points: 1, instances: [%s]}]";
        return Fingerprints.of(SetReader.read(
                        BuiltIn.CATALOG, Sets.files(yaml.formatted(entries), FILES), new Draws(SECRET, movesTargets))
                .tasks()
                .get(0));
    }

    @Test
    void grids() {
        assertThat(fingerprints("""
                {grid: yard.map, terrain: {m: 3}, random: 2, hidden: true},
                {grid: yard.map, terrain: {m: 3}, random: 1, hidden: true, heuristic: zero},
                {grid: yard.map, terrain: {m: blocked}, random: 2, seed: 7, moves: 4},
                {grid: yard.map, terrain: {m: 0.5}, cases: yard.txt, diagonal: 1.5, cutCorners: true}"""))
                .containsExactly(
                        "c6530a3330ae6039",
                        "cc13f9a1ddec5374",
                        "b523c885ef97257d",
                        "8280b9cd4881b635",
                        "e793c93e971280e7",
                        "3a4f8052082bf320",
                        "52977dd79cf33a49");
    }

    @Test
    void graphs() {
        assertThat(fingerprints("{graph: {start: S, goals: [G, H], edges: [S A 1.5, A G 2, S H 9], toGoal: {A: 1}}}"))
                .containsExactly("d8f3bce45cc09484");
    }

    @Test
    void mazes() {
        assertThat(fingerprints("""
                {pacman: den.lay, random: 2, hidden: true},
                {pacman: den.lay, goal: food, random: 2, hidden: true},
                {pacman: den.lay, goal: corners, random: 1, seed: 7, heuristic: zero},
                {pacman: den.lay, goal: nearest},
                {pacman: den.lay, cost: east, target: [5, 1]},
                {pacman: den.lay, cost: west}"""))
                .containsExactly(
                        "33d0f2841dfc1781",
                        "0f9b228d6aa44335",
                        "fd4ddace32204ded",
                        "55aa126bcf456f8a",
                        "eaeadbee71b6814f",
                        "2096b6b159b85d4b",
                        "ffbf375d9d10c1a9",
                        "9f24751e0d59b3d4");
    }

    @Test
    void mazesWhoseDotsMove() {
        assertThat(fingerprints("""
                {pacman: den.lay, goal: food, random: 2, hidden: true},
                {pacman: den.lay, goal: nearest, random: 1, hidden: true}""", true)).containsExactly("53e11e7d46004b1b", "485a8a84e268d60a", "d0fbfbb64d00ac63");
    }

    @Test
    void puzzlesNearAStart() {
        assertThat(fingerprints("{puzzle: 4 1 2 / 5 3 _, goal: 1 2 3 / 4 5 _, random: 2, scramble: 3}"))
                .containsExactly("22e45703aa010841", "688d09f4aee1fb25");
    }

    @Test
    void puzzles() {
        assertThat(fingerprints("""
                {puzzle: 1 2 3 / 4 5 6 / 7 8 _, random: 2, hidden: true},
                {puzzle: A A B / B _ C, random: 2, scramble: 9, seed: 7, heuristic: misplaced},
                {puzzle: 1 2 3 / 4 5 _, cases: boards.txt, heuristic: zero},
                {puzzle: 3 1 / _ 2}"""))
                .containsExactly(
                        "6a50882aa3e46ec0",
                        "3a61ba881d1e1866",
                        "a994a846d2d90ea5",
                        "d68d44b7de148298",
                        "bfef90876baa7a77",
                        "f08479f214569dc6",
                        "9d5b379c51827665");
    }
}
