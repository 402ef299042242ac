/** Wrong: greedy search promises no cheapest path. */
public class AnySearch extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return h;
    }
}
