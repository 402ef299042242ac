package frontier.engine.problemset;

import java.util.Locale;

/** What a solver task asks for. */
public enum Algorithm {
    DFS("depth-first search", Promise.NONE),
    BFS("breadth-first search", Promise.FEWEST_STEPS),
    IDDFS("iterative deepening", Promise.FEWEST_STEPS),
    GREEDY("greedy best-first search", Promise.NONE),
    UCS("uniform-cost search (Dijkstra's algorithm)", Promise.CHEAPEST),
    ASTAR("A*", Promise.CHEAPEST),
    IDASTAR("IDA*", Promise.CHEAPEST),
    WASTAR("weighted A*", Promise.BOUNDED),
    BIASTAR("Bi-A*", Promise.CHEAPEST),
    MM("MM", Promise.CHEAPEST),
    ANY("any optimal search", Promise.CHEAPEST);

    /** What an algorithm's path must be. */
    public enum Promise {
        NONE,
        FEWEST_STEPS,
        /** At most the task's weight times the cheapest. */
        BOUNDED,
        CHEAPEST
    }

    private final String title;
    private final Promise promise;

    Algorithm(String title, Promise promise) {
        this.title = title;
        this.promise = promise;
    }

    public String title() {
        return title;
    }

    public Promise promise() {
        return promise;
    }

    /** As set.yaml and reports write it. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isTwoWay() {
        return this == BIASTAR || this == MM;
    }

    /** Whether it starts again with a higher bound, and remembers only its current path. */
    public boolean deepens() {
        return this == IDDFS || this == IDASTAR;
    }

    /** Whether it keeps its promise only with an admissible heuristic. */
    public boolean trustsHeuristic() {
        return promise == Promise.BOUNDED || (promise == Promise.CHEAPEST && this != UCS);
    }
}
