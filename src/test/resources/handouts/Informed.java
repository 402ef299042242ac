public class Informed extends BothWays {
    boolean done(double best, double forward, double backward, double step) {
        return best <= Math.max(forward, backward);
    }

    double key(double g, double h) {
        return g + h;
    }
}
