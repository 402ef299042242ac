package frontier.own;

import static frontier.own.Blocks.require;

import frontier.space.Side;
import frontier.wire.Trace;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * All that a domain has said of one instance: its states as numbers, with their estimates, and the moves around those
 * that have been expanded. It only grows, so the judge's copy keeps up with a host's by {@linkplain #readGrowth reading}
 * what is new. Any number of {@link OwnSpace}s share it, and hold its lock while they read moves or make it grow.
 */
public abstract class StateGraph {
    public static final int START = 0;

    /** Around one state. */
    public static final int MOST_MOVES = 10_000;

    public static final int MOST_NAME_CHARS = 100;

    /** A search keeps to half of these. The rest is for what was asked for early, or by other searches. */
    static final int MOST_STATES = 4_000_000;

    static final int MOST_ENTRIES = 32_000_000;

    /** A search keeps to a quarter of these. */
    public static final int MOST_LABELS = 1_200_000;

    /** For each expansion its call, its number of moves, and each move's state and label. */
    private final Ints log = new Ints();

    /** By call, where its number of moves is in the log, or 0. */
    private final Ints places = new Ints();

    /** A label is an action's name with a cost. */
    private final List<String> names = new ArrayList<>();

    private double[] costs = new double[8];

    /** By call. These two are read without the lock. */
    private volatile double[] estimates = new double[32];

    private volatile boolean[] goals = new boolean[16];
    private int size;
    private Ends ends = new Ends(OwnSpace.NO_STATE, 0);

    /** {@code goal} is {@link OwnSpace#NO_STATE} unless the problem is two-way. */
    public record Ends(int goal, double leastStepCost) {}

    /** How far a graph had grown at some time. */
    public record Mark(int states, int labels, int entries) {
        public static final Mark EMPTY = new Mark(0, 0, 0);
    }

    /**
     * Learns the moves of some calls, of which the first is needed now.
     *
     * @param ahead how many more states it is worth expanding, among those descendants that are no worse by g + h
     */
    protected abstract void fetch(int[] calls, int ahead);

    /** Learns all that a new space needs for a trace, which is in that space's numbers. */
    protected abstract void follow(int[] trace);

    /** Some states as the domain draws them, or else as their {@code toString} has them. */
    public abstract List<String> show(int[] states, boolean drawn);

    /** An action's name, on one line and of a bounded length. */
    public static String tidy(String name) {
        return name.substring(0, Math.min(name.length(), MOST_NAME_CHARS)).replaceAll("[\\p{Cc}\\p{Cs}]", " ");
    }

    public final int size() {
        return size;
    }

    public final Ends ends() {
        return ends;
    }

    public final Mark mark() {
        return new Mark(size, names.size(), log.size());
    }

    public final boolean isOverfull() {
        return size > MOST_STATES || log.size() > MOST_ENTRIES || names.size() > MOST_LABELS;
    }

    public final long heapBytes() {
        return 40L * size + 6L * log.size() + 100L * names.size();
    }

    public final boolean isGoal(int state) {
        return goals[state];
    }

    public final double estimate(Side side, int state) {
        return estimates[Trace.call(side, state)];
    }

    /** What the next four take, or 0 if the call has not been made. */
    public final int placeOf(int call) {
        return places.get(call);
    }

    public final int moves(int place) {
        return log.get(place);
    }

    public final int target(int place, int move) {
        return log.get(place + 1 + 2 * move);
    }

    public final int label(int place, int move) {
        return log.get(place + 2 + 2 * move);
    }

    public final double cost(int place, int move) {
        return costs[label(place, move)];
    }

    public final String name(int label) {
        return names.get(label);
    }

    /** The calls so far, in order. Making them on another copy gives the same graph. */
    public final int[] calls() {
        Ints calls = new Ints();
        for (int at = 0; at < log.size(); at += 2 + 2 * log.get(at + 1)) {
            calls.add(log.get(at));
        }
        return calls.from(0);
    }

    /** A hash of everything in it. */
    public final long digest() {
        long digest = names.hashCode();
        for (int at = 0; at < log.size(); at++) {
            digest = mix(digest, log.get(at));
        }
        for (int label = 0; label < names.size(); label++) {
            digest = mix(digest, Double.doubleToLongBits(costs[label]));
        }
        for (int call = 0; call < 2 * size; call++) {
            digest = mix(digest, Double.doubleToLongBits(estimates[call]) + (goals[call / 2] ? 1 : 0));
        }
        return digest;
    }

    static long mix(long digest, long value) {
        long mixed = (digest ^ value) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }

    protected final void setEnds(Ends known) {
        ends = known;
    }

    protected final int addState(boolean goal, double toGoal, double toStart) {
        if (size == goals.length) {
            estimates = Arrays.copyOf(estimates, 3 * size);
            goals = Arrays.copyOf(goals, 3 * size / 2);
        }
        goals[size] = goal;
        double[] both = estimates;
        both[2 * size] = toGoal;
        both[2 * size + 1] = toStart;
        return size++;
    }

    protected final int addLabel(String name, double cost) {
        if (names.size() == costs.length) {
            costs = Arrays.copyOf(costs, 2 * costs.length);
        }
        costs[names.size()] = cost;
        names.add(name);
        return names.size() - 1;
    }

    /** Each move is a state and then a label, in {@code pairs} from {@code from} on. */
    protected final void addMoves(int call, int count, int[] pairs, int from) {
        log.add(call);
        int place = log.size();
        log.add(count);
        for (int i = 0; i < 2 * count; i++) {
            log.add(pairs[from + i]);
        }
        places.set(call, place);
    }

    public final void writeGrowth(Mark since, DataOutputStream out) throws IOException {
        out.writeInt(ends.goal);
        out.writeDouble(ends.leastStepCost);
        Blocks.writeTexts(names.subList(since.labels, names.size()), out);
        Blocks.writeDoubles(costs, since.labels, names.size(), out);
        Blocks.writeDoubles(estimates, 2 * since.states, 2 * size, out);
        byte[] flags = new byte[size - since.states];
        for (int i = 0; i < flags.length; i++) {
            flags[i] = (byte) (goals[since.states + i] ? 1 : 0);
        }
        Blocks.writeBytes(flags, out);
        Blocks.writeInts(log.from(since.entries), out);
    }

    /** Adds what an untrusted copy wrote. If that is cut short or is not sound, this throws and adds nothing. */
    protected final void readGrowth(DataInputStream in) throws IOException {
        Ends given = new Ends(in.readInt(), in.readDouble());
        List<String> newNames = Blocks.readTexts(in);
        double[] newCosts = Blocks.readDoubles(in);
        double[] newEstimates = Blocks.readDoubles(in);
        byte[] newGoals = Blocks.readBytes(in, MOST_STATES - size);
        int[] entries = Blocks.readInts(in);
        int states = size + newGoals.length;
        int labels = names.size() + newNames.size();
        require(states > 0 && given.goal >= OwnSpace.NO_STATE && given.goal < Math.min(2, states), "impossible ends");
        require(isCost(given.leastStepCost) && (size == 0 || given.equals(ends)), "impossible ends");
        require(labels <= MOST_LABELS && log.size() + entries.length <= MOST_ENTRIES, "an oversized reply");
        require(newCosts.length == newNames.size() && newEstimates.length == 2 * newGoals.length, "half a reply");
        require(newNames.stream().allMatch(name -> name.length() <= 2 * MOST_NAME_CHARS), "an overlong name");
        require(Arrays.stream(newCosts).allMatch(StateGraph::isCost), "an impossible cost");
        require(Arrays.stream(newEstimates).allMatch(value -> value >= 0), "an impossible estimate");
        checkEntries(entries, states, labels);

        ends = given;
        for (int i = 0; i < newCosts.length; i++) {
            addLabel(newNames.get(i), newCosts[i]);
        }
        for (int i = 0; i < newGoals.length; i++) {
            addState(newGoals[i] != 0, newEstimates[2 * i], newEstimates[2 * i + 1]);
        }
        for (int at = 0; at < entries.length; at += 2 + 2 * entries[at + 1]) {
            addMoves(entries[at], entries[at + 1], entries, at + 2);
        }
    }

    private void checkEntries(int[] entries, int states, int labels) throws IOException {
        int at = 0;
        while (at < entries.length) {
            int call = entries[at++];
            require(at < entries.length && call >= 0 && call < 2 * states && placeOf(call) == 0, "an impossible call");
            int count = entries[at++];
            require(count >= 0 && count <= MOST_MOVES && at + 2 * count <= entries.length, "half a reply");
            for (int move = 0; move < count; move++, at += 2) {
                require(entries[at] >= 0 && entries[at] < states, "a move to no state");
                require(entries[at + 1] >= 0 && entries[at + 1] < labels, "a move with no name");
            }
        }
    }

    /** So that no sum of costs along a path is infinite. */
    public static boolean isCost(double cost) {
        return cost >= 0 && cost <= 1e15;
    }
}
