package frontier.engine.viewer;

import frontier.wire.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How the pose of each expansion differs from its parent's, or for a root from nothing. That is far less to send than every
 * pose. Where even this is too much, it covers only the first expansions.
 *
 * @param ends by call, where its part of {@code changes} ends
 * @param changes for each call the length of its pose, and then pairs of an index and a value
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
public record PoseEdits(int[] ends, int[] changes) {
    private static final int MOST_CHANGES = 2_000_000;
    private static final long MOST_HELD = 8_000_000;
    private static final int AT_ONCE = 1000;

    static PoseEdits of(StatePictures pictures, Trace trace, int[] parents) {
        List<int[]> poses = new ArrayList<>();
        IntStream.Builder ends = IntStream.builder();
        IntStream.Builder changes = IntStream.builder();
        int count = 0;
        long held = 0;
        while (poses.size() < trace.size() && count < MOST_CHANGES && held < MOST_HELD) {
            int[] states = IntStream.range(poses.size(), Math.min(trace.size(), poses.size() + AT_ONCE))
                    .map(trace::state)
                    .toArray();
            for (int[] pose : pictures.domain().poses(pictures.space(), states)) {
                int parent = parents[poses.size()];
                int[] before = parent < 0 ? new int[0] : poses.get(parent);
                changes.add(pose.length);
                count++;
                for (int i = 0; i < pose.length; i++) {
                    if (i >= before.length || before[i] != pose[i]) {
                        changes.add(i).add(pose[i]);
                        count += 2;
                    }
                }
                ends.add(count);
                poses.add(pose);
                held += pose.length;
            }
        }
        return new PoseEdits(ends.build().toArray(), changes.build().toArray());
    }
}
