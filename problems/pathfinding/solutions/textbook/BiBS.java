public class BiBS extends BothEnds {
    @Override
    double priority(double g, double h) {
        return g;
    }

    @Override
    double bound(double leastForward, double leastBackward) {
        return leastForward + leastBackward;
    }
}
