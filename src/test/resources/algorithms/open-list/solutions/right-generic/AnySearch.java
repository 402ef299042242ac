/** A*. */
public class AnySearch extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return node.g() + h;
    }
}
