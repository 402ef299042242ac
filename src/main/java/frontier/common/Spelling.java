package frontier.common;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a misspelt word was meant to be. */
public final class Spelling {
    private static final int MOST_EDITS = 3;

    private Spelling() {}

    /** A sentence, with a leading space, that names the nearest known word. It is empty if none is near. */
    public static String suggest(String word, Collection<String> known) {
        return nearest(word, known)
                .map(nearest -> " Did you mean \"" + nearest + "\"?")
                .orElse("");
    }

    /** The known word that takes the fewest edits to reach, if that is at most one for every three letters. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        String typed = plain(word);
        int most = Math.min(MOST_EDITS, typed.length() / 3);
        return known.stream()
                .filter(candidate -> edits(typed, plain(candidate)) <= most)
                .min(Comparator.comparingInt(candidate -> edits(typed, plain(candidate))));
    }

    private static String plain(String word) {
        return StringUtils.replaceChars(StringUtils.left(word, 200), "-_ ", "").toLowerCase(Locale.ROOT);
    }

    /** Two neighbours that have changed places are one edit. */
    private static int edits(String typed, String known) {
        int at = StringUtils.indexOfDifference(typed, known);
        boolean swapped = at >= 0
                && at + 2 <= typed.length()
                && known.equals(
                        typed.substring(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.substring(at + 2));
        return swapped ? 1 : LevenshteinDistance.getDefaultInstance().apply(typed, known);
    }
}
