package frontier.teaching.grading;

import java.util.List;
import java.util.function.Predicate;

/** Which of a task's instances a leaderboard adds up. */
public enum BoardPhase {
    /** The visible ones that are counted. */
    PROVISIONAL,
    /** The hidden ones, since visible ones can be memorised: those that are counted or, if none is, all of them. */
    FINAL;

    public <T> List<T> among(List<T> instances, Predicate<T> hidden, Predicate<T> counted) {
        List<T> secret = instances.stream().filter(hidden).toList();
        if (this == PROVISIONAL || secret.isEmpty()) {
            return instances.stream().filter(hidden.negate().and(counted)).toList();
        }
        return secret.stream().anyMatch(counted)
                ? secret.stream().filter(counted).toList()
                : secret;
    }
}
