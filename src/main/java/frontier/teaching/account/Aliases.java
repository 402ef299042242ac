package frontier.teaching.account;

import frontier.common.RefusedException;
import frontier.common.UserInput;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** The names that students have on leaderboards. */
final class Aliases {
    private static final int MOST_CHARS = 40;
    private static final List<String> ADJECTIVES = List.of(
            "Agile", "Amber", "Bold", "Brisk", "Calm", "Clever", "Curious", "Daring", "Deft", "Eager", "Fleet",
            "Gentle", "Golden", "Hardy", "Jolly", "Keen", "Lively", "Lucky", "Merry", "Nimble", "Patient", "Plucky",
            "Quiet", "Roving", "Silver", "Steady", "Swift", "Tidy", "Valiant", "Witty");
    private static final List<String> ANIMALS = List.of(
            "Badger", "Beaver", "Bison", "Crane", "Dolphin", "Falcon", "Ferret", "Finch", "Fox", "Gecko", "Hare",
            "Heron", "Ibex", "Kestrel", "Lemur", "Lynx", "Marmot", "Marten", "Newt", "Otter", "Owl", "Panda", "Plover",
            "Puffin", "Raven", "Seal", "Stoat", "Tern", "Wombat", "Wren");
    private static final SecureRandom RANDOM = new SecureRandom();

    private Aliases() {}

    static String generate() {
        return ADJECTIVES.get(RANDOM.nextInt(ADJECTIVES.size())) + " " + ANIMALS.get(RANDOM.nextInt(ANIMALS.size()))
                + " " + RANDOM.nextInt(100, 1000);
    }

    static String valid(String typed) {
        String alias = UserInput.clean(typed);
        if (key(alias).isEmpty() || alias.length() > MOST_CHARS) {
            throw RefusedException.invalid("An alias has 1 to " + MOST_CHARS + " characters.");
        }
        return alias;
    }

    /** Aliases that differ only in case, spacing or letter forms are the same. */
    static String key(String alias) {
        String plain = Normalizer.normalize(alias, Normalizer.Form.NFKC).replaceAll("[\\s\\p{Cf}]", "");
        return StringUtils.left(plain.toLowerCase(Locale.ROOT), UserInput.MOST_LINE_CHARS);
    }
}
