package frontier.catalog.domains.graph.files;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A column of a graph's files, with the headings that it may have. The first is its own. */
enum Column {
    FROM("from source src u tail origin start begin 1 a"),
    TO("to target dst dest destination v head end goal 2 b"),
    COST("cost weight w length len distance dist time traveltime duration km miles minutes"),
    ID("id node vertex name label city place osmid"),
    X("x lon lng long longitude easting"),
    Y("y lat latitude northing"),
    START("start from source src s origin"),
    GOAL("goal to target dst dest destination t end"),
    OPTIMUM("cost optimal optimalcost expected expectedcost length distance dist");

    private static final Pattern WORD_BREAK =
            Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)");
    private static final Pattern BRACKETS = Pattern.compile("[(\\[][^()\\[\\]]*[)\\]]");
    private static final Set<String> VERTEX_WORDS = Set.of("id", "node", "vertex", "name", "city", "place");
    private static final Set<String> NUMBER_WORDS =
            Set.of("in", "m", "km", "mi", "miles", "s", "sec", "min", "minutes", "deg", "coord", "coordinate");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> headings;

    Column(String headings) {
        this.headings = List.of(headings.split(" "));
    }

    String heading() {
        return headings.get(0);
    }

    boolean holdsNumbers() {
        return this == COST || this == X || this == Y || this == OPTIMUM;
    }

    /** A heading's letters and digits, in lower case, without anything in brackets. */
    static String key(String heading) {
        return String.join("", words(heading));
    }

    private static List<String> words(String heading) {
        return WORD_BREAK
                .splitAsStream(BRACKETS.matcher(heading).replaceAll(" "))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Whether a heading is one of its own, less words such as those of "Source ID" and "length_km". */
    boolean fits(String heading) {
        String key = key(heading);
        Set<String> spare = holdsNumbers() ? NUMBER_WORDS : VERTEX_WORDS;
        List<String> words = words(heading);
        String core = words.stream().filter(word -> !spare.contains(word)).collect(Collectors.joining());
        if (core.isEmpty()) {
            return this == ID ? !words.isEmpty() : headings.contains(key);
        }
        // "node1" and "city_a" head a column, but "1" and "A" are values.
        boolean onlyWithAWord = core.matches("[12ab]");
        return onlyWithAWord
                ? headings.contains(core) && words.size() > 1
                : headings.contains(core) || headings.contains(key);
    }
}
