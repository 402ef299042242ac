public class BlindBiAStar extends BothWays {
    boolean done(double best, double forward, double backward, double step) {
        return best <= Math.max(forward, backward);
    }
}
