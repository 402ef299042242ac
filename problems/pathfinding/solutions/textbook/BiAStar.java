public class BiAStar extends BothEnds {
    @Override
    double priority(double g, double h) {
        return g + h;
    }

    @Override
    double bound(double leastForward, double leastBackward) {
        return Math.max(leastForward, leastBackward);
    }
}
