public class ByTurns extends BothWays {
    boolean goesForward(double forward, double backward, int turn) {
        return turn % 2 == 0;
    }
}
