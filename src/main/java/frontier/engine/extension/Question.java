package frontier.engine.extension;

import org.jspecify.annotations.Nullable;

/**
 * A state as someone typed it for the oracle. A part that is null is taken from the instance.
 *
 * @param goal the goal, or whatever else the domain lets one change
 */
public record Question(@Nullable String state, @Nullable String goal) {
    /** The labels of the two fields, and how to fill them in. {@code goalLabel} is empty where there is only one. */
    public record Form(String stateLabel, String goalLabel, String hint) {}
}
