/** Wrong: takes the deepest node, which is depth-first search. */
public class BFS extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return -node.depth();
    }
}
