package frontier.space;

import java.util.function.IntPredicate;

/** What a search will soon expand. A space whose moves come from another process asks for those states together. */
public interface Upcoming {
    /** Whether this is the very state that the search is expanding. */
    boolean isAt(int state);

    /** At most so many wanted states that are near the front of OPEN. */
    int[] soonest(int most, IntPredicate wanted);

    /** Whether a child that is no worse by g + h tends to be expanded soon after its parent. */
    boolean isInformed();
}
