public class MM extends Meet {
    double key(double g, double h) {
        return Math.max(g + h, 2 * g);
    }

    double bound(double forward, double backward) {
        return Math.min(forward, backward);
    }
}
