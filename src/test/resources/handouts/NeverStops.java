import frontier.api.*;
import java.util.*;

public class NeverStops extends Limited {
    List<?> found;

    @SuppressWarnings("unchecked")
    public <S> Answer<S> solve(Problem<S> p, Heuristic<S> h) {
        super.solve(p, h);
        return found == null ? Answer.none() : Answer.path((List<S>) found);
    }

    <S> boolean descend(Problem<S> p, S state, List<S> path, int left) {
        if (super.descend(p, state, path, left)) {
            found = new ArrayList<>(path);
            path.remove(path.size() - 1);
        }
        return false;
    }
}
