package frontier.catalog.domains.graph.files;

import frontier.common.BadFileException;
import frontier.common.Decimals;

/** One limit on all the graphs of a set together, and how much of it they have used. */
final class Allowance {
    private final long most;
    private final String limit;
    private long used;

    /** {@code limit} is {@code most} in words. */
    Allowance(long most, String limit) {
        this.most = most;
        this.limit = limit;
    }

    static Allowance of(int most, String things) {
        return new Allowance(most, Decimals.count(most) + " " + things);
    }

    long left() {
        return most - used;
    }

    /** Refuses a file that is about to need more than is left. */
    void require(long amount, String file) {
        if (amount > left()) {
            throw new BadFileException(file, "the graphs of a set may have at most " + limit + " in all.");
        }
    }

    void take(long amount, String file) {
        require(amount, file);
        used += amount;
    }
}
