package frontier.space;

import static java.util.Objects.requireNonNull;

import frontier.api.Step;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One search problem, with its states as small non-negative numbers so that searches can keep them in arrays. The
 * runner and the judge each hold a copy, and the same expansions give the same numbers in both. That is what lets a
 * list of numbers stand for a whole search.
 */
public interface Space {
    /** What {@link #goal} gives when there is not exactly one. */
    int NO_STATE = -1;

    int start();

    boolean isGoal(int state);

    /** The only goal, or {@link #NO_STATE} if the problem cannot be searched from both ends. */
    int goal();

    /** Every state number so far is below this. */
    int size();

    /** Replaces the contents of {@code out} with the moves out of a state, or for the backward side into it. */
    void expand(Side side, int state, Moves out);

    /** The heuristic of a side: forward to the nearest goal, backward from the start. */
    double estimate(Side side, int state);

    /** No move costs less than this. */
    double leastStepCost();

    /** A state as people write it. */
    String describe(int state);

    /** Whether the ends differ and one is inside a wall, as in a few published scenarios. There is nothing to search. */
    default boolean hasBlockedEnd() {
        return false;
    }

    /** Whether its costs stand for irrational lengths, which students' code will round in other ways. */
    default boolean hasRoundedCosts() {
        return false;
    }
    /** Whether the name of an action tells which states it joins. */
    default boolean actionsNameStates() {
        return false;
    }

    /** Hears of the best-first search that is about to run on a side. */
    default void searchedBy(Side side, Upcoming search) {}

    /** The goals among the states that have a number. */
    default int[] goals() {
        return goal() != NO_STATE
                ? new int[] {goal()}
                : IntStream.range(0, size()).filter(this::isGoal).toArray();
    }

    /** Some states in a form that another copy of this space can {@link #unpack}, however it numbers them. */
    default long[] pack(int[] states) {
        return Arrays.stream(states).asLongStream().toArray();
    }

    default int[] unpack(long[] packed) {
        return Arrays.stream(packed).mapToInt(Math::toIntExact).toArray();
    }

    /** Where a side's search begins. */
    default int root(Side side) {
        return side == Side.FORWARD ? start() : goal();
    }

    /** Where an action leads, and what it costs. Null if the state has no such move. */
    default @Nullable Step<Integer> follow(int state, String action) {
        Moves moves = new Moves();
        expand(Side.FORWARD, state, moves);
        for (int i = 0; i < moves.size(); i++) {
            if (moves.action(i).equals(action)) {
                return new Step<>(moves.state(i), action, moves.cost(i));
            }
        }
        return null;
    }

    /** The names of the moves out of a state. */
    default List<String> actionsAt(int state) {
        Moves moves = new Moves();
        expand(Side.FORWARD, state, moves);
        return IntStream.range(0, moves.size()).mapToObj(moves::action).toList();
    }

    /** The states that some legal actions pass through, from the start. */
    default int[] statesAlong(List<String> actions) {
        int[] states = new int[actions.size() + 1];
        states[0] = start();
        for (int i = 0; i < actions.size(); i++) {
            states[i + 1] = requireNonNull(follow(states[i], actions.get(i))).state();
        }
        return states;
    }
}
