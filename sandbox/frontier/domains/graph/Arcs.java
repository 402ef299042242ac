package frontier.domains.graph;

import frontier.space.Side;

/** A network's arcs, a column for each property. An arc is known by its place in them. The arrays are never changed. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
public record Arcs(int[] from, int[] to, double[] cost) {
    public int size() {
        return cost.length;
    }

    /** For each arc, the end that a side's search follows it from. */
    int[] tails(Side side) {
        return side == Side.FORWARD ? from : to;
    }

    /** Each arc, followed by its reverse unless it is a loop. */
    public Arcs bothWays() {
        int count = 0;
        for (int arc = 0; arc < size(); arc++) {
            count += from[arc] == to[arc] ? 1 : 2;
        }
        Arcs both = new Arcs(new int[count], new int[count], new double[count]);
        for (int arc = 0, next = 0; arc < size(); arc++) {
            both.set(next++, from[arc], to[arc], cost[arc]);
            if (from[arc] != to[arc]) {
                both.set(next++, to[arc], from[arc], cost[arc]);
            }
        }
        return both;
    }

    private void set(int arc, int tail, int head, double price) {
        from[arc] = tail;
        to[arc] = head;
        cost[arc] = price;
    }
}
