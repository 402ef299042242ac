package frontier.teaching.publishing;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import frontier.common.Text;
import frontier.engine.problemset.SetFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A file that differs between two versions of a set.
 *
 * @param how "new", "removed" or "changed"
 * @param lines those that differ, for set.yaml and the statement unless they are very long
 */
public record FileChange(String path, String how, List<Line> lines) {
    private static final Set<String> COMPARED = Set.of(SetFiles.MANIFEST, SetFiles.STATEMENT);
    private static final int MOST_BYTES = 500_000;
    private static final int MOST_LINES = 1500;
    private static final int MOST_LINE_CHARS = 2000;

    /** {@code number} is in the new file if it is added, and otherwise in the old one. */
    public record Line(boolean added, int number, String text) {}

    public static List<FileChange> between(SetFiles before, SetFiles after) {
        Set<String> paths = new TreeSet<>(before.byPath().keySet());
        paths.addAll(after.byPath().keySet());
        List<FileChange> changes = new ArrayList<>();
        for (String path : paths) {
            byte[] old = before.byPath().get(path);
            byte[] now = after.byPath().get(path);
            if (!Arrays.equals(old, now)) {
                changes.add(new FileChange(
                        path,
                        old == null ? "new" : now == null ? "removed" : "changed",
                        old != null && now != null && COMPARED.contains(path) ? lines(old, now) : List.of()));
            }
        }
        return changes;
    }

    private static List<Line> lines(byte[] before, byte[] after) {
        if (Math.max(before.length, after.length) > MOST_BYTES) {
            return List.of();
        }
        List<String> old = Text.decodeLeniently(before).lines().toList();
        List<String> now = Text.decodeLeniently(after).lines().toList();
        if (Math.max(old.size(), now.size()) > MOST_LINES) {
            return List.of();
        }
        List<AbstractDelta<String>> deltas = DiffUtils.diff(old, now).getDeltas();
        return deltas.stream()
                .flatMap(delta -> Stream.concat(lines(delta.getSource(), false), lines(delta.getTarget(), true)))
                .toList();
    }

    private static Stream<Line> lines(Chunk<String> chunk, boolean added) {
        return IntStream.range(0, chunk.size())
                .mapToObj(i -> new Line(
                        added,
                        chunk.getPosition() + i + 1,
                        StringUtils.abbreviate(chunk.getLines().get(i), MOST_LINE_CHARS)));
    }
}
