import java.util.*;

public class TreeByDepth extends TreeSearch {
    Queue<Node> newOpen() {
        return new ArrayDeque<>();
    }
}
