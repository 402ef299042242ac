import java.util.*;

public class DepthTable extends Limited {
    Map<Object, Integer> depths = new HashMap<>();

    <S> boolean skips(S state, List<S> path) {
        if (depths.getOrDefault(state, 99) <= path.size()) return true;
        depths.put(state, path.size());
        return false;
    }
}
