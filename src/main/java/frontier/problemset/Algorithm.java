package frontier.problemset;

import frontier.api.Solver;
import frontier.api.TwoWaySolver;

/** What a solver task asks for. */
public enum Algorithm {
    UCS("uniform-cost search (Dijkstra's algorithm)", false),
    ASTAR("A*", false),
    BIASTAR("Bi-A*", true),
    MM("MM", true);

    private final String title;
    private final boolean twoWay;

    Algorithm(String title, boolean twoWay) {
        this.title = title;
        this.twoWay = twoWay;
    }

    public String title() {
        return title;
    }

    public boolean isTwoWay() {
        return twoWay;
    }

    /** The interface that the student's class implements. */
    public Class<?> api() {
        return twoWay ? TwoWaySolver.class : Solver.class;
    }
}
