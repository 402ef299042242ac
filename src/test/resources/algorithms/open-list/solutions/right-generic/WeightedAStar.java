/** Never reopens, and breaks ties oldest first. */
public class WeightedAStar extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return node.g() + 2 * h;
    }
}
