/** Leaves duplicates on OPEN, and skips them once the state is closed. */
public class UCS extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return node.g();
    }
}
