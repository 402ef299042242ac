public class BiAStar extends Meet {
    double key(double g, double h) {
        return g + h;
    }

    double bound(double forward, double backward) {
        return Math.max(forward, backward);
    }
}
