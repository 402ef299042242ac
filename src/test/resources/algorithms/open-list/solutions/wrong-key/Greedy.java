/** Wrong: adds g, which is A*. */
public class Greedy extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return node.g() + h;
    }
}
