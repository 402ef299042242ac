public class MM extends BothEnds {
    @Override
    double priority(double g, double h) {
        return Math.max(g + h, 2 * g);
    }

    @Override
    double bound(double leastForward, double leastBackward) {
        return Math.min(leastForward, leastBackward);
    }
}
