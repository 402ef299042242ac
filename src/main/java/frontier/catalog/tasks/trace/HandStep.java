package frontier.catalog.tasks.trace;

import java.util.List;

/** One step as a student gave it: the state taken from OPEN, and the entries of OPEN that are then new or changed. */
public record HandStep(String state, List<Entry> entries) {
    /** {@code values} has a number for each of {@link HandTrace#terms}. */
    public record Entry(String state, List<Double> values) {}
}
