package frontier.engine.viewer;

import frontier.engine.extension.Domain;
import frontier.engine.extension.Picture;
import frontier.engine.judge.trace.Recording;
import frontier.space.Space;
import java.util.Arrays;
import java.util.List;

/** Writes the states of one copy of a problem as the poses that its picture draws them from. */
public record StatePictures(Domain<?> domain, Picture picture, Space space) {
    /** The poses along a path. On cells only the places are needed, since the path says which goals it has passed. */
    List<int[]> along(int[] states) {
        int[] shown = Arrays.copyOf(states, Math.min(states.length, Recording.MOST_PATH_STATES));
        return picture instanceof Picture.Cells
                ? Arrays.stream(shown)
                        .mapToObj(state -> new int[] {domain.place(space, state)})
                        .toList()
                : domain.poses(space, shown);
    }

    /** The poses that some legal actions pass through, from the start. */
    public List<int[]> following(List<String> actions) {
        return along(space.statesAlong(actions));
    }
}
