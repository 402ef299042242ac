import java.util.*;

public class Visited extends Limited {
    Set<Object> seen = new HashSet<>();

    <S> boolean skips(S state, List<S> path) {
        return !seen.add(state);
    }
}
