/** Wrong: weights g as well as h, which is plain A*. */
public class WeightedAStar extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return 2 * (node.g() + h);
    }
}
