public class LimitedOnAQueue extends TreeByDepth {
    boolean expands(Node node) {
        return node.depth() < 7;
    }
}
