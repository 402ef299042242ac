import frontier.api.*;
import java.util.*;

public class Deepens extends Limited {
    public <S> Answer<S> solve(Problem<S> p, Heuristic<S> h) {
        for (int limit = 0; limit <= limit(); limit++) {
            List<S> path = new ArrayList<>();
            if (descend(p, p.start(), path, limit)) return Answer.path(path);
        }
        return Answer.none();
    }
}
