/** Wrong: takes the shallowest node, which is breadth-first search. */
public class DFS extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return node.depth();
    }
}
