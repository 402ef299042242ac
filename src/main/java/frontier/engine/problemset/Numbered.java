package frontier.engine.problemset;

import java.util.ArrayList;
import java.util.List;

/**
 * One of a task's instances, or the report on one, with the number that replays, recordings and the oracle know it by.
 *
 * @param place among all the task's instances, from 0
 * @param number among the visible ones or, if it is hidden, among the hidden ones; from 1, and 0 for a
 *     counterexample
 */
public record Numbered<T extends Numbered.Item>(T item, int place, int number) {
    public interface Item {
        boolean hidden();

        /** Whether its set lists it, as it does all but a counterexample. */
        default boolean listed() {
            return true;
        }
    }

    public static <T extends Item> List<Numbered<T>> all(List<T> items) {
        List<Numbered<T>> numbered = new ArrayList<>();
        int hidden = 0;
        int visible = 0;
        for (T item : items) {
            numbered.add(
                    new Numbered<>(item, numbered.size(), item.hidden() ? ++hidden : item.listed() ? ++visible : 0));
        }
        return numbered;
    }

    public static <T extends Item> List<Numbered<T>> visible(List<T> items) {
        return all(items).stream().filter(one -> !one.item.hidden()).toList();
    }
}
