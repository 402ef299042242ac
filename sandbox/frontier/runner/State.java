package frontier.runner;

import frontier.space.Space;
import org.jspecify.annotations.Nullable;

/** What a solver holds in place of a state. There is one for each state of an instance, so identity is equality. */
final class State {
    static final int NO_ALIAS = -1;

    final Space space;
    final Attempt owner;
    final int number;

    /** On a hidden instance, its place in the order in which the solver met states. Otherwise {@link #NO_ALIAS}. */
    private final int alias;

    State(Space space, Attempt owner, int number, int alias) {
        this.alias = alias;
        this.space = space;
        this.owner = owner;
        this.number = number;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        // Spread out, or a student's record of two states, or a list of them, would collide by the thousand.
        return (alias == NO_ALIAS ? number : alias) * 0x9E3779B9;
    }

    @Override
    public String toString() {
        return alias == NO_ALIAS ? space.describe(number) : "#" + alias;
    }
}
