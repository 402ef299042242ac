package frontier.catalog.tasks.trace;

/**
 * How a hand trace fared. It is stored as JSON.
 *
 * @param right how many steps were right before the first that was not
 * @param needed those, and the fewest more that would finish the search
 * @param explanation what was wrong with the next step, or with stopping; empty if all is right
 */
public record HandRuling(int right, int needed, String explanation) {
    /** Of the task's points. */
    public double share() {
        return (double) right / needed;
    }

    /** What a share of so many points comes to, to four decimals. */
    public static double score(double share, double points) {
        return share == 1 ? points : Math.round(share * points * 1e4) / 1e4;
    }
}
