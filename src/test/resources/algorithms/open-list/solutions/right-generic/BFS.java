/** A priority queue in place of a queue: the shallowest node first. */
public class BFS extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return node.depth();
    }
}
