/** Wrong: orders by the last step's cost, not the path's. */
public class UCS extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return node.g() - node.parent().g();
    }
}
