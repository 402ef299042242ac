package frontier.engine.judge.report;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * How much a heuristic knows of one instance.
 *
 * @param share the mean of its estimate over the true distance; null where no such distance is above 0
 * @param nowhereBelow the task's baselines that it was nowhere below
 * @param somewhereAbove those of them that it was somewhere above
 */
public record Informedness(@Nullable Double share, List<String> nowhereBelow, List<String> somewhereAbove)
        implements Serializable {
    /** What some instances say together, in a sentence or two. */
    static String describe(List<Informedness> all) {
        OptionalDouble share = all.stream()
                .map(Informedness::share)
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .average();
        if (share.isEmpty()) {
            return "";
        }
        List<String> matched = all.get(0).nowhereBelow.stream()
                .filter(name -> all.stream().allMatch(one -> one.nowhereBelow.contains(name)))
                .toList();
        List<String> dominated = matched.stream()
                .filter(name -> all.stream().anyMatch(one -> one.somewhereAbove.contains(name)))
                .toList();
        List<String> equalled =
                matched.stream().filter(name -> !dominated.contains(name)).toList();
        return "On average its estimates are " + Math.round(100 * share.getAsDouble()) + "% of the true distance."
                + (dominated.isEmpty()
                        ? ""
                        : " It dominates " + String.join(", ", dominated)
                                + ": it is nowhere lower, and somewhere higher.")
                + (equalled.isEmpty() ? "" : " It equals " + String.join(", ", equalled) + ".");
    }
}
