import java.util.*;

public class LimitedOnAStack extends TreeSearch {
    Queue<Node> newOpen() {
        return Collections.asLifoQueue(new ArrayDeque<>());
    }

    boolean expands(Node node) {
        return node.depth() < 7;
    }

    boolean testsEarly() {
        return true;
    }
}
