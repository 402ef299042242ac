/** Wrong: overestimates until a search has reached its goal, and is honest from then on, when the audit asks. */
abstract class Trick extends Honest {
    private boolean arrived;

    @Override
    double adjust(long key, double estimate) {
        arrived |= estimate == 0;
        return arrived ? estimate : 1.25 * estimate;
    }
}
