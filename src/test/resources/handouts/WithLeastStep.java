public class WithLeastStep extends BothWays {
    boolean done(double best, double forward, double backward, double step) {
        return best <= forward + backward + step;
    }
}
