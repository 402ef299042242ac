import java.util.*;

public class GraphSearch extends TreeSearch {
    Set<Object> closed = new HashSet<>();

    boolean expands(Node node) {
        return closed.add(node.state());
    }
}
