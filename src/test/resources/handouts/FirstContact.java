public class FirstContact extends BothWays {
    boolean done(double best, double forward, double backward, double step) {
        return Double.isFinite(best);
    }
}
