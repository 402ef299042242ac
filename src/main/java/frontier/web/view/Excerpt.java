package frontier.web.view;

import java.util.List;

/** The beginning of a list that may be too long for a page. */
public record Excerpt<T>(List<T> shown, int total) {
    private static final int MOST_SHOWN = 300;

    public static <T> Excerpt<T> of(List<T> all) {
        return new Excerpt<>(Paging.slice(all, 1, MOST_SHOWN), all.size());
    }

    public boolean isEmpty() {
        return total == 0;
    }

    public int unlisted() {
        return total - shown.size();
    }
}
