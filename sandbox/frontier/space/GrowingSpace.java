package frontier.space;

/** A space too large to number in advance. Each state is numbered when it is first met. */
public interface GrowingSpace extends Space {
    /** From now on, moves to states that have no number are left out. */
    void freeze();

    /** Hears a whole trace before its calls are made. */
    default void expect(int[] calls) {}
}
