/** Never reopens, and breaks ties oldest first. */
public class Greedy extends BestFirst {
    @Override
    double key(Node<?> node, double h) {
        return h;
    }
}
