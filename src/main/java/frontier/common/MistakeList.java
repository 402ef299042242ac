package frontier.common;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps mistakes, each once, and lists them by file and line. */
public final class MistakeList implements Mistakes {
    private static final Pattern PLACE = Pattern.compile("(.*?), line (\\d{1,9}): ");

    private record Placed(int line, String problem) {}

    private final Set<String> problems = new LinkedHashSet<>();
    private int told;

    @Override
    public void add(BadFileException mistake) {
        addAll(mistake.problems());
    }

    public void addAll(Collection<String> more) {
        told += more.size();
        problems.addAll(more);
    }

    /** How many have been told, repeats included. A step of reading was clean if it leaves this as it was. */
    public int told() {
        return told;
    }

    public boolean isEmpty() {
        return problems.isEmpty();
    }

    /** Files come in the order of their first mistakes. */
    public List<String> problems() {
        Map<String, List<Placed>> byFile = new LinkedHashMap<>();
        for (String problem : problems) {
            Matcher place = PLACE.matcher(problem);
            boolean placed = place.lookingAt();
            byFile.computeIfAbsent(placed ? place.group(1) : problem, any -> new ArrayList<>())
                    .add(new Placed(placed ? Integer.parseInt(place.group(2)) : 0, problem));
        }
        return byFile.values().stream()
                .flatMap(file -> file.stream().sorted(Comparator.comparingInt(Placed::line)))
                .map(Placed::problem)
                .toList();
    }

    public void throwIfAny() {
        if (!isEmpty()) {
            throw new BadFileException(problems());
        }
    }
}
