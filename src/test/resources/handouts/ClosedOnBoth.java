public class ClosedOnBoth extends BothWays {
    boolean done(double best, double forward, double backward, double step) {
        return false;
    }

    boolean stopsWhenClosedOnBoth() {
        return true;
    }
}
