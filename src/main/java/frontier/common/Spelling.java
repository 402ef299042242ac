package frontier.common;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a misspelt word was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** A sentence, with a leading space, that names the nearest known word. */
    public static String suggest(String word, Collection<String> known) {
        String typed = StringUtils.left(word, 200).toLowerCase(Locale.ROOT);
        return known.stream()
                .min(Comparator.comparing((String candidate) ->
                        LevenshteinDistance.getDefaultInstance().apply(typed, candidate.toLowerCase(Locale.ROOT))))
                .map(nearest -> " Did you mean \"" + nearest + "\"?")
                .orElse("");
    }
}
