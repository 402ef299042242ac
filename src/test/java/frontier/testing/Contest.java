package frontier.testing;

import frontier.common.Zips;
import frontier.engine.problemset.SetFiles;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A small set whose results a test can choose: two solver tasks of a point each, the first with a board, and a report. */
public final class Contest {
    private static final Map<String, byte[]> JARS = new ConcurrentHashMap<>();

    private Contest() {}

    /** {@code keys} are more keys for the solver tasks, each followed by a comma. */
    public static String yaml(String keys) {
        return Sets.twoTasks(keys).replace("astar", "any").replace("id: first,", "id: first, leaderboard: true,")
                + "  - {id: report, kind: written, points: 4}\n";
    }

    public static SetFiles set() {
        return Sets.files(yaml(""), Map.of());
    }

    public static byte[] zip(String yaml) {
        return Zips.pack(Sets.files(yaml, Map.of()).byPath());
    }

    /** Its first task makes so many expansions on the visible and the hidden instance. With 0 it throws there instead. */
    public static byte[] jar(int visible, int hidden) {
        String first = """
                int calls = toGoal.estimate(problem.start()) == 0 ? %d : %d;
                if (calls == 0) throw new Error("at " + problem.start());
                for (int i = 1; i < calls; i++) problem.successors(problem.start());""".formatted(visible, hidden);
        return JARS.computeIfAbsent(first, any -> Zips.pack(Java.firstAndSecond(first, "")));
    }

    public static byte[] right() {
        return jar(1, 1);
    }

    /** Scores 1 of 2. */
    public static byte[] wrong() {
        return jar(0, 0);
    }
}
