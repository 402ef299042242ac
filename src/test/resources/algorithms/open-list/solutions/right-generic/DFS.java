/** A priority queue in place of a stack: the deepest node first. */
public class DFS extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return -node.depth();
    }
}
