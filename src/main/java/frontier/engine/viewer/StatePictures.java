package frontier.engine.viewer;

import static java.util.Objects.requireNonNull;

import frontier.engine.judge.evidence.Recording;
import frontier.space.PacmanSpace;
import frontier.space.PuzzleSpace;
import frontier.space.Space;
import frontier.space.Tiles;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/** Writes states as the numbers that {@link Picture} draws them from. */
public final class StatePictures {
    private StatePictures() {}

    public static int[] of(Space space, int state) {
        if (space instanceof PuzzleSpace puzzle) {
            return puzzle.board(state).stream().toArray();
        }
        if (space instanceof PacmanSpace pacman) {
            return ArrayUtils.addFirst(pacman.targetsLeft(state), pacman.position(state));
        }
        return new int[] {state};
    }

    /** The poses along a path. Pacman's targets are left out, since his route says which he has eaten. */
    public static List<int[]> along(Space space, int[] states) {
        return Arrays.stream(states)
                .limit(Recording.MOST_PATH_STATES)
                .mapToObj(state -> space instanceof PuzzleSpace ? of(space, state) : new int[] {place(space, state)})
                .toList();
    }

    /** The poses that some legal actions pass through, from the start. */
    public static List<int[]> following(Space space, List<String> actions) {
        int[] states = new int[actions.size() + 1];
        states[0] = space.start();
        for (int i = 0; i < actions.size(); i++) {
            states[i + 1] =
                    requireNonNull(space.follow(states[i], actions.get(i))).state();
        }
        return along(space, states);
    }

    /** The one number that changes with a move: the cell, the vertex, or where a puzzle's blank is. */
    static int place(Space space, int state) {
        if (space instanceof PuzzleSpace puzzle) {
            return puzzle.board(state).placeOf(Tiles.BLANK);
        }
        return space instanceof PacmanSpace pacman ? pacman.position(state) : state;
    }
}
